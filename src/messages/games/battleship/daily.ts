import type { BattleshipSetup } from "../../../games/battleship/setup.ts";
import { FLEETS } from "../../../games/battleship/ships.ts";
import type { DailyTexts } from "../../dailyTexts.ts";
import { counted } from "../../language.ts";

export const dailyTexts: DailyTexts<BattleshipSetup> = {
  en: {
    task: ({ setup }) =>
      `Sink ${FLEETS[setup.fleet].length} ships that ${setup.touching ? "may" : "do not"} touch`,
    count: (shots) => counted(shots, "shot", "shots"),
    comparison: (shots) => `bot: ${shots}`,
  },
  "pt-BR": {
    task: ({ setup }) =>
      `Afunde ${FLEETS[setup.fleet].length} navios ${setup.touching ? "(podem encostar)" : "que não se encostam"}`,
    count: (shots) => counted(shots, "tiro", "tiros"),
    comparison: (shots) => `robô: ${shots}`,
  },
};
