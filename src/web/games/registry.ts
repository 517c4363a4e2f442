import type { GameId } from "../../games/registry.ts";
import type { GameEntry } from "../play/gameEntry.ts";
import { battleshipEntry } from "./battleship/entry.tsx";
import { caperEntry } from "./caper/entry.tsx";
import { snakeEntry } from "./snake/entry.tsx";
import { snakeBattleEntry } from "./snake-battle/entry.tsx";
import { tictactoeEntry } from "./tictactoe/entry.tsx";

/** In the order of the home page. */
export const gameScreens: Record<GameId, GameEntry> = {
  tictactoe: tictactoeEntry,
  snake: snakeEntry,
  "snake-battle": snakeBattleEntry,
  caper: caperEntry,
  battleship: battleshipEntry,
};

export const GAME_IDS = Object.keys(gameScreens) as GameId[];
