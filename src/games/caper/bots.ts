import type { Bot, Random } from "../../core/game.ts";
import { RESIGN } from "../../core/notation.ts";
import { pickOne } from "../../core/random.ts";
import { leapFrom } from "./flight.ts";
import { formatLeap, LEAPS } from "./notation.ts";
import type { CaperView } from "./rules.ts";
import { solvePosition } from "./solver/solve.ts";

export function randomBot(random: Random): Bot<CaperView> {
  return () => formatLeap(pickOne(random, LEAPS));
}

/** Wins in the fewest leaps. Where the solver is undecided, it makes any leap that it survives. */
export function bestBot(random: Random): Bot<CaperView> {
  return (view) => {
    const solution = solvePosition(view);
    if (solution.verdict === "winnable") return solution.leaps[0];
    if (solution.verdict === "unwinnable") return RESIGN;

    const safe = LEAPS.filter((leap) => leapFrom(view, leap).flight.ending === "rested");
    return formatLeap(pickOne(random, safe.length > 0 ? safe : LEAPS));
  };
}
