import type { ArcadeGame } from "../core/game.ts";
import { battleship } from "./battleship/game.ts";
import { caper } from "./caper/game.ts";
import { snake } from "./snake/game.ts";
import { snakeBattle } from "./snake-battle/game.ts";
import { tictactoe } from "./tictactoe/game.ts";

/** Every game, by id. Other tables are keyed by `GameId`, so a gap in one is a type error. */
export const games = {
  tictactoe,
  caper,
  battleship,
  snake,
  "snake-battle": snakeBattle,
} satisfies Record<string, ArcadeGame>;

export type GameId = keyof typeof games;

export function isGameId(name: string): name is GameId {
  return Object.hasOwn(games, name);
}
