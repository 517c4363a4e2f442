import type { ArcadeGame, Game } from "../../core/game.ts";
import { refusingViews } from "../../core/views.ts";
import { bots } from "./bots/bots.ts";
import type { BattleshipChoices } from "./description.ts";
import { description } from "./description.ts";
import { imagine } from "./imagine.ts";
import { type BattleshipMove, formatMove, parseMove } from "./notation.ts";
import { type BattleshipState, play, seats, start, toMove } from "./rules.ts";
import { type BattleshipSetup, parseSetup } from "./setup.ts";
import { type BattleshipView, view } from "./view.ts";

const definition: Game<BattleshipSetup, BattleshipState, BattleshipMove, BattleshipView> = {
  id: "battleship",
  version: 1,
  betterScore: "lower",
  bots,
  parseSetup,
  seats,
  parseMove,
  formatMove,
  start,
  toMove,
  play,
  end: (state, outcome) => ({ ...state, outcome }),
  view,
  imagine,
  outcome: (state) => state.outcome,
};

/** Batalha Naval: find a hidden fleet in the fewest shots, or before the enemy finds yours. */
export const battleship: ArcadeGame<BattleshipSetup, BattleshipView, BattleshipChoices> =
  refusingViews({ ...definition, description });
