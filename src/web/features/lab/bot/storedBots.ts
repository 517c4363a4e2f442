import type { GameId } from "../../../../games/registry.ts";
import { type Stored, stored } from "../../../kit/storage.ts";
import { type SavedBot, savedBotSchema } from "./savedBot.ts";

function storedBot(game: GameId): Stored<SavedBot> {
  return stored(`lab:bot:${game}`, savedBotSchema, { code: null, earlier: [] });
}

export const storedBots: Readonly<Record<GameId, Stored<SavedBot>>> = {
  tictactoe: storedBot("tictactoe"),
  snake: storedBot("snake"),
  caper: storedBot("caper"),
  battleship: storedBot("battleship"),
};
