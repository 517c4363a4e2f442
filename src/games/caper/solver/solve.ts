/** Whether a level can be won, and how. The answer is exact, or says that it is not. */
import type { Place } from "../box.ts";
import type { Position } from "../flight.ts";
import type { Level } from "../level.ts";
import { formatMap } from "../map.ts";
import { formatLeap } from "../notation.ts";
import { Physics } from "../physics.ts";
import { Sheet } from "../sheet.ts";
import { type GraphOptions, LevelGraph } from "./graph.ts";
import { placeKey } from "./leapCache.ts";
import { shortestRoute } from "./route.ts";

export type Solution =
  | {
      readonly verdict: "winnable";
      /** The fewest leaps that win. */
      readonly par: number;
      /** Moves that do so. */
      readonly leaps: readonly string[];
    }
  | {
      /** `undecided`: the search met its limit of states before it found a win. */
      readonly verdict: "unwinnable" | "undecided";
      readonly par?: undefined;
      readonly leaps?: undefined;
    };

export interface Survey {
  readonly solution: Solution;
  /** Where the Traço can rest, by the fewest leaps needed: `reach[2]` takes two. */
  readonly reach: readonly (readonly Place[])[];
}

/** Gives a level's par with its leaps, or proves that there is no win. */
export function solveLevel(level: Level): Solution {
  const start = startOf(level);
  return start ? solvePosition(start) : { verdict: "unwinnable" };
}

/** The same from wherever the Traço stands. A view is a position. */
export function solvePosition(position: Position, options?: GraphOptions): Solution {
  return solveGraph(new LevelGraph(position, options));
}

/** Solves a level, and goes on to find all the ground within reach. */
export function surveyLevel(level: Level): Survey {
  const start = startOf(level);
  if (!start) return { solution: { verdict: "unwinnable" }, reach: [] };

  const graph = new LevelGraph(start);
  const solution = solveGraph(graph);
  while (graph.spread());

  const reach: Place[][] = [];
  const seen = new Set<number>();
  for (const { place, depth } of graph.states) {
    reach[depth] ??= [];
    if (!seen.has(placeKey(place))) reach[depth].push(place);
    seen.add(placeKey(place));
  }
  return { solution, reach };
}

/** Where play begins, or `null` if the first fall is fatal. It goes straight down, so never wins. */
export function startOf(level: Level): Position | null {
  // `formatMap` throws if this is not a valid level.
  formatMap(level);

  const sheet = new Sheet(level.blocks);
  const physics = new Physics(sheet);
  if (physics.drop(level.start) !== "rested") return null;
  return { blocks: sheet.blocks(), place: { x: physics.x, y: physics.y } };
}

export function solveGraph(graph: LevelGraph): Solution {
  while (graph.par === null && graph.spread());

  const { par, fullAt } = graph;
  if (par === null) return { verdict: Number.isFinite(fullAt) ? "undecided" : "unwinnable" };
  return { verdict: "winnable", par, leaps: shortestRoute(graph, par).map(formatLeap) };
}
