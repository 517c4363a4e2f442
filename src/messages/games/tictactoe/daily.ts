import type { TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import type { DailyTexts } from "../../dailyTexts.ts";
import { counted } from "../../language.ts";

export const dailyTexts: DailyTexts<TictactoeSetup> = {
  en: {
    task: ({ setup, goal }) => `Make a line of ${setup.line} in ${goal} moves`,
    count: (moves) => counted(moves, "move", "moves"),
  },
  "pt-BR": {
    task: ({ setup, goal }) => `Faça ${setup.line} em linha com ${goal} jogadas`,
    count: (moves) => counted(moves, "jogada", "jogadas"),
  },
};
