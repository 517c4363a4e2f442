/** Runs the benchmarks named on the command line, or all. docs/benchmarks.md has the results. */
import { cpus } from "node:os";

const BENCHMARKS: Readonly<Record<string, () => Promise<{ run(): unknown }>>> = {
  battleship: () => import("./battleship.ts"),
  tictactoe: () => import("./tictactoe.ts"),
  fiveInARow: () => import("./fiveInARow.ts"),
  caper: () => import("./caper.ts"),
  history: () => import("./history.ts"),
  snake: () => import("./snake.ts"),
  snakeBattle: () => import("./snakeBattle.ts"),
  snakeFrames: () => import("./snakeFrames.ts"),
  tournament: () => import("./tournament.ts"),
  replay: () => import("./replay.ts"),
  download: () => import("./download.ts"),
  startup: () => import("./startup.ts"),
  online: () => import("./online.ts"),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(
    `There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(", ")}.`,
  );
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) {
  console.log(name);
  await (await BENCHMARKS[name]()).run();
}
