/** How the daily levels are chosen and checked. Play never needs this file, nor the solver. */
import type { Level } from "../level.ts";
import { easeIn } from "../solver/ease.ts";
import { LevelGraph } from "../solver/graph.ts";
import { solveGraph, startOf } from "../solver/solve.ts";

export interface Grade {
  /** A shortest win. Its length is the par. */
  readonly leaps: readonly string[];
  /** In whole percent, rounded down. */
  readonly ease: number;
}

type Range = readonly [lowest: number, highest: number];

interface Band {
  readonly par: Range;
  readonly ease: Range;
}

/** From Monday. */
export const BANDS: readonly Band[] = [
  { par: [3, 4], ease: [90, 100] },
  { par: [4, 5], ease: [80, 100] },
  { par: [5, 6], ease: [70, 95] },
  { par: [5, 8], ease: [60, 80] },
  { par: [6, 9], ease: [45, 70] },
  { par: [6, 10], ease: [35, 55] },
  { par: [7, 12], ease: [25, 45] },
];

function isWithin(value: number, [lowest, highest]: Range): boolean {
  return value >= lowest && value <= highest;
}

export function isInBand({ leaps, ease }: Grade, band: Band): boolean {
  return isWithin(leaps.length, band.par) && isWithin(ease, band.ease);
}

/** A level with more states than this is slow to grade, so it is passed over. */
const STATE_LIMIT = 4000;

/** `null` for a level that cannot be won, is too short or too long, or cannot be graded exactly. */
export function gradeOf(level: Level): Grade | null {
  const start = startOf(level);
  if (!start) return null;

  const graph = new LevelGraph(start, { stateLimit: STATE_LIMIT });
  const { par, leaps } = solveGraph(graph);
  if (par === undefined || !BANDS.some((band) => isWithin(par, band.par))) return null;

  const ease = easeIn(graph, par);
  return ease === null ? null : { leaps, ease: Math.floor(100 * ease) };
}
