import type { TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import type { DailyTexts } from "../../dailyTexts.ts";
import { counted } from "../../language.ts";

export const dailyTexts: DailyTexts<TictactoeSetup> = {
  en: {
    task: ({ goal }) => `Win in ${goal} moves`,
    count: (moves) => counted(moves, "move", "moves"),
    comparison: (moves) => `the shortest win takes ${moves}`,
  },
  "pt-BR": {
    task: ({ goal }) => `Vença em ${goal} jogadas`,
    count: (moves) => counted(moves, "jogada", "jogadas"),
    comparison: (moves) => `dá para vencer em ${moves}`,
  },
};
