import type { DailyTexts } from "../../dailyTexts.ts";
import { counted } from "../../language.ts";

export const dailyTexts: DailyTexts = {
  en: {
    task: ({ goal }) => `Eat ${goal} apples in the fewest steps`,
    count: (count) => counted(count, "step", "steps"),
    comparison: (count) => `the autopilot needed ${count}`,
  },
  "pt-BR": {
    task: ({ goal }) => `Coma ${goal} maçãs com o mínimo de passos`,
    count: (count) => counted(count, "passo", "passos"),
    comparison: (count) => `o piloto precisou de ${count}`,
  },
};
