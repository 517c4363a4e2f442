import type { ArcadeGame, Bot, Random } from "../../core/game.ts";
import { type Game, ONLY } from "../../core/game.ts";
import { RESIGN } from "../../core/notation.ts";
import { pickOne } from "../../core/random.ts";
import { refusingViews } from "../../core/views.ts";
import type { CaperChoices } from "./description.ts";
import { description } from "./description.ts";
import { leapFrom } from "./flight.ts";
import { imagine } from "./imagine.ts";
import { formatLeap, LEAPS, type Leap, parseLeap } from "./notation.ts";
import {
  type CaperSetup,
  type CaperState,
  type CaperView,
  parseSetup,
  play,
  start,
  toMove,
  view,
} from "./rules.ts";
import { solvePosition } from "./solver/solve.ts";

const definition: Game<CaperSetup, CaperState, Leap, CaperView> = {
  id: "caper",
  version: 1,
  betterScore: "lower",
  bots: { random: randomBot, best: bestBot },
  // Each leap is a whole simulated flight. At one leap a second, this is over 5 hours on one level.
  maxMoves: 20_000,
  parseSetup,
  seats: () => ONLY[0],
  parseMove: parseLeap,
  formatMove: formatLeap,
  start,
  toMove,
  play,
  end: (state, outcome) => ({ ...state, outcome }),
  view,
  imagine,
  outcome: (state) => state.outcome,
};

/** Caper: a living pen stroke leaps its way off the sheet. */
export const caper: ArcadeGame<CaperSetup, CaperView, CaperChoices> = refusingViews({
  ...definition,
  description,
});

function randomBot(random: Random): Bot<CaperView> {
  return () => formatLeap(pickOne(random, LEAPS));
}

/** Wins in the fewest leaps. Where the solver is undecided, it makes any leap that it survives. */
function bestBot(random: Random): Bot<CaperView> {
  return (view) => {
    const solution = solvePosition(view);
    if (solution.verdict === "winnable") return solution.leaps[0];
    if (solution.verdict === "unwinnable") return RESIGN;

    const safe = LEAPS.filter((leap) => leapFrom(view, leap).flight.ending === "rested");
    return formatLeap(pickOne(random, safe.length > 0 ? safe : LEAPS));
  };
}
