import { type ArcadeGame, type Game, NOBODY, ONLY } from "../../core/game.ts";
import { type Direction, parseDirection } from "../../core/grid.ts";
import { refusingViews } from "../../core/views.ts";
import type { SnakeSetup } from "./board.ts";
import { bots } from "./bots/bots.ts";
import { description, type SnakeChoices } from "./description.ts";
import { imagine } from "./imagine.ts";
import { end, parseSetup, play, type SnakeState, type SnakeView, start, view } from "./rules.ts";

const definition: Game<SnakeSetup, SnakeState, Direction, SnakeView> = {
  id: "snake",
  version: 1,
  betterScore: "higher",
  bots,
  parseSetup,
  seats: () => ONLY[0],
  parseMove: parseDirection,
  formatMove: (direction) => direction,
  start,
  toMove: (state) => (state.outcome ? NOBODY : ONLY[0]),
  play,
  end,
  view,
  imagine,
  outcome: (state) => state.outcome,
};

/** Cobrinha: snake, between walls, round joined edges or through a maze. */
export const snake: ArcadeGame<SnakeSetup, SnakeView, SnakeChoices> = refusingViews({
  ...definition,
  description,
});
