import type { ArcadeGame, Game } from "../../core/game.ts";
import type { Direction } from "../../core/grid.ts";
import { parseDirection } from "../../core/grid.ts";
import { refusingViews } from "../../core/views.ts";
import { bots } from "./bots/bots.ts";
import type { SnakeBattleChoices } from "./description.ts";
import { description } from "./description.ts";
import { imagine } from "./imagine.ts";
import {
  play,
  resign,
  type SnakeBattleState,
  type SnakeBattleView,
  start,
  toMove,
  view,
} from "./rules.ts";
import { parseSetup, type SnakeBattleSetup, seats } from "./setup.ts";

const definition: Game<SnakeBattleSetup, SnakeBattleState, Direction, SnakeBattleView> = {
  id: "snake-battle",
  version: 1,
  betterScore: null,
  bots,
  parseSetup,
  seats,
  parseMove: parseDirection,
  formatMove: (direction) => direction,
  start,
  toMove,
  play,
  resign,
  end: (state, outcome) => ({ ...state, outcome }),
  view,
  imagine,
  outcome: (state) => state.outcome,
};

/** Batalha de Cobrinhas: two to four snakes on one board, and the last one alive wins. */
export const snakeBattle: ArcadeGame<SnakeBattleSetup, SnakeBattleView, SnakeBattleChoices> =
  refusingViews({ ...definition, description });
