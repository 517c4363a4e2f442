/**
 * `best` on 15×15 against another engine, from even openings, each played from both seats.
 * docs/benchmarks.md explains `ENGINE`, `ENGINE_INFO`, `OPENINGS` and `GAMES`.
 */
import { readFileSync } from "node:fs";
import { evenOpenings } from "../scripts/tuneFive/selfPlay.ts";
import { PRESETS } from "../src/games/tictactoe/description.ts";
import { createBot, startMatch, tictactoe } from "../src/index.ts";
import { meanOf, percentile, processorMs, report } from "./figures.ts";
import { type Engine, startEngine } from "./gomocup.ts";

const { ENGINE, ENGINE_INFO, OPENINGS, GAMES = "100" } = process.env;
const BASELINE = "expert";
const MEGABYTE = 1024 * 1024;

/** A file has one opening on each line, such as `H8 H9 I10`. */
function readOpenings(): string[][] {
  const count = Math.ceil(Number(GAMES) / 2);
  if (!OPENINGS) return evenOpenings(count);
  const lines = readFileSync(OPENINGS, "utf8").trim().split("\n");
  return lines.slice(0, count).map((line) => line.trim().split(/\s+/));
}

/** Gives 1 if `best` wins, and a half for a draw. Adds the time of each of its moves to `times`. */
async function play(
  opening: string[],
  seat: number,
  seed: number,
  engine: Engine | null,
  times: number[],
): Promise<number> {
  const match = startMatch(tictactoe, PRESETS.five, seed);
  const best = createBot(tictactoe, "best", seed);
  const baseline = createBot(tictactoe, BASELINE, seed);
  for (const move of opening) match.play(move);
  await engine?.newGame();

  while (!match.outcome) {
    const view = match.view();
    if (view.turn === seat) {
      const start = processorMs();
      match.play(best(view));
      times.push(processorMs() - start);
    } else match.play(engine ? await engine.move(match.moves) : baseline(view));
  }
  const { winners } = match.outcome;
  return winners.length === 0 ? 0.5 : Number(winners.includes(seat));
}

export async function run(): Promise<void> {
  const memory = [process.memoryUsage.rss()];
  const engine = ENGINE
    ? startEngine(ENGINE, PRESETS.five.width, ENGINE_INFO?.split(",") ?? [])
    : null;
  const scores: number[] = [];
  const times: number[] = [];
  try {
    for (const opening of readOpenings()) {
      for (const seat of [0, 1]) {
        scores.push(await play(opening, seat, scores.length + 1, engine, times));
        memory.push(process.memoryUsage.rss());
      }
    }
  } finally {
    engine?.close();
  }

  const count = (score: number): number => scores.filter((each) => each === score).length;
  console.log(
    `  Against ${ENGINE ?? `the baseline, ${BASELINE}`}: ${count(1)} wins, ${count(0.5)} draws, ${count(0)} losses`,
  );
  report({ name: "Score", ...meanOf(scores.map((score) => 100 * score)), unit: "%" });
  report({ name: "A move of best's: mean", value: meanOf(times).value, unit: "ms", atMost: 300 });
  report({ name: "  99th percentile", value: percentile(times, 0.99), unit: "ms", atMost: 1000 });
  report({ name: "  The slowest", value: percentile(times, 1), unit: "ms", atMost: 2000 });

  const growth = Math.max(...memory) - memory[0];
  report({
    name: "The most that the process grew by",
    value: growth / MEGABYTE,
    unit: "MB",
    atMost: 64,
  });
}
