import type { ArcadeGame } from "../../core/game.ts";
import { type Game, ONLY } from "../../core/game.ts";
import { refusingViews } from "../../core/views.ts";
import { bestBot, randomBot } from "./bots.ts";
import type { CaperChoices } from "./description.ts";
import { description } from "./description.ts";
import { imagine } from "./imagine.ts";
import { formatLeap, type Leap, parseLeap } from "./notation.ts";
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
