import type { GameId } from "../../games/registry.ts";
import type { Dictionary } from "../language.ts";
import { battleshipTexts } from "./battleship/texts.ts";
import { caperTexts } from "./caper/texts.ts";
import type { GameTexts } from "./gameTexts.ts";
import { snakeTexts } from "./snake/texts.ts";
import { tictactoeTexts } from "./tictactoe/texts.ts";

export const gameTexts: Record<GameId, Dictionary<GameTexts>> = {
  tictactoe: tictactoeTexts,
  snake: snakeTexts,
  caper: caperTexts,
  battleship: battleshipTexts,
};
