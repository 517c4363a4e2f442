import { counted, type Dictionary } from "../../language.ts";
import type { Introduction } from "../gameTexts.ts";

export const snakeIntroduction: Dictionary<Introduction> = {
  en: {
    title: "Snake",
    tagline: "Eat the apples without biting your tail.",
    score: (score) => counted(score, "apple", "apples"),
  },
  "pt-BR": {
    title: "Cobrinha",
    tagline: "Coma as maçãs sem se morder.",
    score: (score) => counted(score, "maçã", "maçãs"),
  },
};
