import type { Dictionary } from "../../language.ts";
import type { Introduction } from "../gameTexts.ts";

export const snakeBattleIntroduction: Dictionary<Introduction> = {
  en: { title: "Snake Battle", tagline: "Up to four snakes. The last one alive wins." },
  "pt-BR": {
    title: "Batalha de Cobrinhas",
    tagline: "Até quatro cobras. Vence a última que sobrar.",
  },
};
