import type { ArcadeGame } from "../core/game.ts";
import type { HelperBoard } from "../core/helperBoard.ts";
import { battleship } from "./battleship/game.ts";
import { battleshipBoard } from "./battleship/helpers.ts";
import { caper } from "./caper/game.ts";
import { caperBoard } from "./caper/helpers.ts";
import { snake } from "./snake/game.ts";
import { snakeBoard } from "./snake/helpers.ts";
import { snakeBattle } from "./snake-battle/game.ts";
import { snakeBattleBoard } from "./snake-battle/helpers.ts";
import { tictactoe } from "./tictactoe/game.ts";
import { tictactoeBoard } from "./tictactoe/helpers.ts";

/** Every game, by id. Other tables are keyed by `GameId`, so a gap in one is a type error. */
export const games = {
  tictactoe,
  caper,
  battleship,
  snake,
  "snake-battle": snakeBattle,
} satisfies Record<string, ArcadeGame>;

export type GameId = keyof typeof games;

export const helperBoards: Readonly<Record<GameId, HelperBoard>> = {
  tictactoe: tictactoeBoard,
  caper: caperBoard,
  battleship: battleshipBoard,
  snake: snakeBoard,
  "snake-battle": snakeBattleBoard,
};

export function isGameId(name: string): name is GameId {
  return Object.hasOwn(games, name);
}
