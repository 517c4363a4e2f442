import { GAME_IDS } from "../../../games/registry.ts";
import { stored } from "../../../kit/storage.ts";
import { savedBotSchema } from "./savedBot.ts";

/** By game. */
export const storedBots = Object.fromEntries(
  GAME_IDS.map((id) => [id, stored(`lab:bot:${id}`, savedBotSchema, { code: null, earlier: [] })]),
);
