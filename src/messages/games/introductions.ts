/** Apart from `registry.ts`, so that the home page does not load all that the games say. */

import type { GameId } from "../../games/registry.ts";
import { inEachLanguage } from "../language.ts";
import { battleshipIntroduction } from "./battleship/introduction.ts";
import { caperIntroduction } from "./caper/introduction.ts";
import type { Introduction } from "./gameTexts.ts";
import { snakeIntroduction } from "./snake/introduction.ts";
import { snakeBattleIntroduction } from "./snake-battle/introduction.ts";
import { tictactoeIntroduction } from "./tictactoe/introduction.ts";

export const gameIntroductions = inEachLanguage(
  (language): Record<GameId, Introduction> => ({
    tictactoe: tictactoeIntroduction[language],
    snake: snakeIntroduction[language],
    "snake-battle": snakeBattleIntroduction[language],
    caper: caperIntroduction[language],
    battleship: battleshipIntroduction[language],
  }),
);
