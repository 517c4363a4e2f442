import type { DailyTexts } from "../../dailyTexts.ts";
import { counted } from "../../language.ts";

export const dailyTexts: DailyTexts = {
  en: {
    task: () => "Get out in the fewest leaps",
    count: (leaps) => counted(leaps, "leap", "leaps"),
    comparison: (par) => `par is ${par}`,
  },
  "pt-BR": {
    task: () => "Saia com o mínimo de saltos",
    count: (leaps) => counted(leaps, "salto", "saltos"),
    comparison: (par) => `a meta é ${par}`,
  },
};
