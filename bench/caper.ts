/** The solver's time and memory, measured on the built library in processes of their own. */
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { LEAPS } from "../src/games/caper/notation.ts";
import type { CaperState } from "../src/games/caper/rules.ts";
import { caper } from "../src/index.ts";
import { percentile, report } from "./figures.ts";

const REFERENCE = "Medio03.map";
const PROCESSES = 9;
const WARM_RUNS = 9;

interface Measure {
  /** Of each solving, in milliseconds. */
  readonly times: number[];
  readonly peakMegabytes: number;
}

function measure(level: string, runs: number): Measure {
  const args = ["bench/solveLevel.js", `levels/${level}`, String(runs)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

/** The baseline: breadth first through the game's own moves, with nothing kept between leaps. */
function plainSearchMs(): number {
  const start = performance.now();
  const states = [caper.start(caper.parseSetup({}), 0)];
  const seen = new Set<string>();

  for (const state of states) {
    for (const leap of LEAPS) {
      const next = caper.play(state, 0, leap);
      // The reference level has no block that changes, so a place is a state.
      const { outcome, place } = next as CaperState;
      if (outcome?.reason === "escaped") return performance.now() - start;

      const key = `${place.x} ${place.y}`;
      if (outcome || seen.has(key)) continue;
      seen.add(key);
      states.push(next);
    }
  }
  throw new Error("The plain search found no win.");
}

export function run(): void {
  const plain = Array.from({ length: WARM_RUNS }, plainSearchMs).slice(1);
  report({
    name: "Baseline: the reference level by a plain search",
    value: percentile(plain, 0.5),
    unit: "ms",
  });

  const first = Array.from({ length: PROCESSES }, () => measure(REFERENCE, 1).times[0]);
  const again = measure(REFERENCE, WARM_RUNS).times.slice(1);
  report({ name: "Reference level", value: percentile(again, 0.5), unit: "ms", atMost: 200 });
  report({
    name: "The same as a new process's first work",
    value: percentile(first, 0.5),
    unit: "ms",
  });

  const levels = readdirSync("levels")
    .filter((level) => level.endsWith(".map"))
    .map((level) => ({ level, ...measure(level, 1) }));
  const [slowest] = levels.toSorted((one, other) => other.times[0] - one.times[0]);
  const [largest] = levels.toSorted((one, other) => other.peakMegabytes - one.peakMegabytes);
  report({
    name: `Slowest level (${slowest.level})`,
    value: slowest.times[0],
    unit: "ms",
    atMost: 1000,
  });
  report({
    name: `Most memory (${largest.level})`,
    value: largest.peakMegabytes,
    unit: "MB",
    atMost: 200,
  });
}
