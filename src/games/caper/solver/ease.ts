/** Ease grades a level: the best chance of winning within twice par, with an unsteady hand. */
import type { Level } from "../level.ts";
import { LEAPS } from "../notation.ts";
import { LevelGraph, type State } from "./graph.ts";
import { solveGraph, startOf } from "./solve.ts";
import { allowForSlips } from "./unsteadyHand.ts";

/** Chances are kept in one list: these two first, and then one for each state. */
const LOST = 0;
const WON = 1;
const FIRST_STATE = 2;

/** From 0 to 1, or `null` where the level has too many states to grade exactly. */
export function easeOf(level: Level): number | null {
  const start = startOf(level);
  if (!start) return 0;

  const graph = new LevelGraph(start);
  const { verdict, par } = solveGraph(graph);
  if (par === undefined) return verdict === "unwinnable" ? 0 : null;
  return easeIn(graph, par);
}

/** The same, from a graph that has already been solved. */
export function easeIn(graph: LevelGraph, par: number): number | null {
  const allowed = 2 * par;
  while (graph.spread());
  if (graph.fullAt < allowed) return null;

  const states = graph.states.filter(({ depth }) => depth < allowed);
  const targets = states.map((state) => targetsOf(graph, state));

  let chances = new Float64Array(FIRST_STATE + graph.states.length);
  chances[WON] = 1;
  for (let left = 1; left <= allowed; left++) {
    const withOneMore = chances.slice();
    for (const { index, depth } of states) {
      if (depth + left > allowed) break;
      withOneMore[FIRST_STATE + index] = bestChance(targets[index], chances);
    }
    chances = withOneMore;
  }
  return chances[FIRST_STATE];
}

/** For each leap, where in the list of chances it leads. */
function targetsOf(graph: LevelGraph, state: State): Uint16Array {
  const targets = new Uint16Array(LEAPS.length).fill(LOST);
  for (const { to, leaps } of graph.exitsFrom(state)) {
    for (const leap of leaps) targets[leap] = to === "win" ? WON : FIRST_STATE + to.index;
  }
  return targets;
}

const worth = new Float64Array(LEAPS.length);

function bestChance(targets: Uint16Array, chances: Float64Array): number {
  for (let leap = 0; leap < targets.length; leap++) worth[leap] = chances[targets[leap]];
  allowForSlips(worth);

  let best = 0;
  for (const chance of worth) best = Math.max(best, chance);
  return best;
}
