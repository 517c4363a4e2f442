/** Of all the shortest ways to win, the one that forgives the most. */
import { LEAPS, type Leap } from "../notation.ts";
import type { Exit, LevelGraph, State } from "./graph.ts";
import { allowForSlips } from "./unsteadyHand.ts";

interface Step {
  readonly leap: Leap;
  readonly to: State | "win";
  /** The chance that an unsteady hand stays on a shortest way from here. */
  readonly chance: number;
}

/** The graph must have been spread as far as `par`. */
export function shortestRoute(graph: LevelGraph, par: number): Leap[] {
  const steps = new Map<State, Step>();
  for (const state of [...graph.states].reverse()) {
    if (state.depth >= par) continue;

    const onward = graph.exitsFrom(
      state,
      (to) => to === "win" || (to.depth > state.depth && steps.has(to)),
    );
    if (onward.length > 0) steps.set(state, safestStep(onward, steps));
  }

  const route: Leap[] = [];
  let step = steps.get(graph.states[0]);
  while (step) {
    route.push(step.leap);
    step = step.to === "win" ? undefined : steps.get(step.to);
  }
  return route;
}

function safestStep(exits: readonly Exit[], steps: ReadonlyMap<State, Step>): Step {
  const chances = new Float64Array(LEAPS.length);
  for (const { to, leaps } of exits) {
    const chance = to === "win" ? 1 : (steps.get(to)?.chance ?? 0);
    for (const leap of leaps) chances[leap] = chance;
  }
  allowForSlips(chances);

  let safest = { leap: exits[0].leaps[0], to: exits[0].to };
  for (const { to, leaps } of exits) {
    for (const leap of leaps) {
      if (chances[leap] > chances[safest.leap]) safest = { leap, to };
    }
  }
  return { leap: LEAPS[safest.leap], to: safest.to, chance: chances[safest.leap] };
}
