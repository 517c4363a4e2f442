import type { GameId } from "../../games/registry.ts";
import type { Dictionary } from "../language.ts";
import { battleshipTexts } from "./battleship/texts.ts";
import { caperTexts } from "./caper/texts.ts";
import type { GameTexts } from "./gameTexts.ts";
import { snakeTexts } from "./snake/texts.ts";
import { snakeBattleTexts } from "./snake-battle/texts.ts";
import { tictactoeTexts } from "./tictactoe/texts.ts";

export const gameTexts: Record<GameId, Dictionary<GameTexts>> = {
  tictactoe: tictactoeTexts,
  snake: snakeTexts,
  "snake-battle": snakeBattleTexts,
  caper: caperTexts,
  battleship: battleshipTexts,
};
