#!/usr/bin/env node
/** The `recreio` command. Each subcommand loads only when it runs, which keeps start-up quick. */
import { readFileSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";

const DEFAULT_PORT = 4180;
const HIGHEST_PORT = 65_535;

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > HIGHEST_PORT) {
    throw new InvalidArgumentError(`A port is a whole number from 0 to ${HIGHEST_PORT}.`);
  }
  return Number(text);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

const manifest = JSON.parse(
  readFileSync(new URL("../../../package.json", import.meta.url), "utf8"),
);
const program = new Command("recreio").description(manifest.description).version(manifest.version);

program
  .command("serve", { isDefault: true })
  .description("serve the arcade and print its address")
  .option("--port <number>", "port to listen on; 0 picks a free one", parsePort, DEFAULT_PORT)
  .option("--host <address>", "address to listen on; 0.0.0.0 opens it to the network", "127.0.0.1")
  .option("--data <folder>", "where to keep online rooms (default: your data folder)")
  .addOption(
    new Option("--database <url>", "keep them in PostgreSQL (default: DATABASE_URL)").conflicts(
      "data",
    ),
  )
  .option("--trust-proxy", "take each client's address from X-Forwarded-For")
  .addHelpText("after", "\nExample:\n  recreio serve --host 0.0.0.0 --port 8080")
  .action(async (options) => (await import("./serve.ts")).serve(options));

program
  .command("solve")
  .description("say whether Caper levels can be won; exit with 0 only if all can")
  .argument("<files...>", ".map files")
  .option("--json", "print a line of JSON for each file: { file, verdict, par, leaps }")
  .addHelpText("after", "\nExample:\n  recreio solve levels/Medio03.map")
  .action(async (files, options) => (await import("./solve.ts")).solve(files, options));

program
  .command("arena")
  .description("let bots play many matches, and rank them")
  .argument("<game>", "tictactoe, snake, caper or battleship")
  .argument("<bots...>", "built-in names, or JavaScript files, which run with your rights")
  .option("--games <number>", "matches for each bot, or in a duel for each pair (default: 100)")
  .option("--seed <number>", "the same seed gives the same results (default: a random one)")
  .option("--set <key=value>", "an option of the setup; repeat it for more", collect)
  .option("--map <file>", "the Caper level to play")
  .option("--timeout <seconds>", "how long a bot file may take for a move (default: 5)")
  .option("--cores <number>", "how many cores to use (default: all)")
  .option("--keep <folder>", "save each match's recording there")
  .option("--json", "print the results as JSON")
  .addHelpText(
    "after",
    "\nExample:\n  recreio arena snake my-bot.js best --set width=10 --games 20",
  )
  .action(async (game, bots, options) => (await import("./arena.ts")).arena(game, bots, options));

try {
  await program.parseAsync();
} catch (error) {
  const mistake = (await import("./mistake.ts")).describeMistake(error);
  if (mistake === undefined) throw error;
  (await import("./terminal.ts")).complain(mistake);
}
