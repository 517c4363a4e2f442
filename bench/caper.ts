/**
 * The solver's processor time and memory, measured on the built library in processes of their own.
 * `OTHER_LIBRARY` is the path of another build's `dist/node/index.js`, to measure as the baseline.
 */
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { LEAPS } from "../src/games/caper/notation.ts";
import type { CaperState } from "../src/games/caper/rules.ts";
import { caper } from "../src/index.ts";
import { type Figure, percentile, processorMs, report } from "./figures.ts";

const LIBRARY = "dist/node/index.js";
const REFERENCE = "Medio03.map";
const PROCESSES = 9;
const SOLVINGS = 9;

interface Measure {
  readonly level: string;
  /** Of each solving, in milliseconds. */
  readonly times: number[];
  readonly peakMegabytes: number;
}

/** Starts a process for each level and library. The libraries take turns, to share any noise. */
function measure(libraries: string[], levels: string[], solvings: number): Measure[][] {
  const measures = libraries.map((): Measure[] => []);
  for (const level of levels) {
    for (const [index, library] of libraries.entries()) {
      const args = ["bench/solveLevel.js", library, `levels/${level}`, String(solvings)];
      const output = execFileSync(process.execPath, args, { encoding: "utf8" });
      measures[index].push({ level, ...JSON.parse(output) });
    }
  }
  return measures;
}

/** Breadth first through the game's own moves, with nothing kept between leaps. */
function plainSearchMs(): number {
  const before = processorMs();
  const states = [caper.start(caper.parseSetup({}), 0)];
  const seen = new Set<string>();

  for (const state of states) {
    for (const leap of LEAPS) {
      const next = caper.play(state, 0, leap);
      // The reference level has no block that changes, so a place is a state.
      const { outcome, place } = next as CaperState;
      if (outcome?.reason === "escaped") return processorMs() - before;

      const key = `${place.x} ${place.y}`;
      if (outcome || seen.has(key)) continue;
      seen.add(key);
      states.push(next);
    }
  }
  throw new Error("The plain search found no win.");
}

function figuresOf(reference: Measure[], shipped: Measure[]): Figure[] {
  const first = reference.map(({ times }) => times[0]);
  const again = reference.flatMap(({ times }) => times.slice(1));
  const total = shipped.reduce((sum, { times }) => sum + times[0], 0);
  const [slowest] = shipped.toSorted((one, next) => next.times[0] - one.times[0]);
  const [largest] = shipped.toSorted((one, next) => next.peakMegabytes - one.peakMegabytes);

  return [
    { name: "Reference level", value: percentile(again, 0.5), unit: "ms", atMost: 200 },
    { name: "The same as a new process's first work", value: percentile(first, 0.5), unit: "ms" },
    { name: "All shipped levels, each as a first work", value: total, unit: "ms" },
    { name: `Slowest level (${slowest.level})`, value: slowest.times[0], unit: "ms", atMost: 1000 },
    {
      name: `Most memory (${largest.level})`,
      value: largest.peakMegabytes,
      unit: "MB",
      atMost: 200,
    },
  ];
}

export function run(): void {
  const other = process.env.OTHER_LIBRARY;
  if (other && !existsSync(other)) throw new Error(`OTHER_LIBRARY names no file: ${other}`);

  const libraries = other ? [LIBRARY, other] : [LIBRARY];
  const levels = readdirSync("levels").filter((level) => level.endsWith(".map"));
  const reference = measure(libraries, new Array(PROCESSES).fill(REFERENCE), SOLVINGS);
  const shipped = measure(libraries, levels, 1);

  const ours = figuresOf(reference[0], shipped[0]);
  for (const figure of ours) report(figure);

  if (!other) {
    report({
      name: "Baseline: the reference level by a plain search",
      value: plainSearchMs(),
      unit: "ms",
    });
    return;
  }
  for (const [index, { name, value, unit }] of figuresOf(reference[1], shipped[1]).entries()) {
    report({ name: `Baseline: ${name}`, value, unit });
    report({ name: "  This build takes", value: (100 * ours[index].value) / value, unit: "%" });
  }
}
