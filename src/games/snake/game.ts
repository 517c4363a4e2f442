import { type Game, type GameOf, NOBODY, ONLY } from "../../core/game.ts";
import type { Direction, SnakeSetup } from "./board.ts";
import { bots } from "./bots/bots.ts";
import { parseDirection } from "./notation.ts";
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
  outcome: (state) => state.outcome,
};

/** Cobrinha: snake, between walls, round joined edges or through a maze. */
export const snake: GameOf<SnakeSetup, SnakeView> = definition;
