import { type ArcadeGame, BOTH_SEATS, type Game } from "../../core/game.ts";
import { refusingViews } from "../../core/views.ts";
import { bots } from "./bots.ts";
import { description, type TictactoeChoices } from "./description.ts";
import type { TictactoeSetup } from "./grid.ts";
import { imagine } from "./imagine.ts";
import { formatSquare, parseSquare, type Square } from "./notation.ts";
import {
  parseSetup,
  play,
  start,
  type TictactoeState,
  type TictactoeView,
  toMove,
  view,
} from "./rules.ts";

const definition: Game<TictactoeSetup, TictactoeState, Square, TictactoeView> = {
  id: "tictactoe",
  version: 1,
  betterScore: null,
  bots,
  parseSetup,
  seats: () => BOTH_SEATS,
  parseMove: parseSquare,
  formatMove: formatSquare,
  start,
  toMove,
  play,
  end: (state, outcome) => ({ ...state, outcome }),
  view,
  imagine,
  outcome: (state) => state.outcome,
};

/** Jogo da Velha: tic-tac-toe, on any board up to 15×15. */
export const tictactoe: ArcadeGame<TictactoeSetup, TictactoeView, TictactoeChoices> = refusingViews(
  { ...definition, description },
);
