import { counted, type Dictionary } from "../../language.ts";
import type { Introduction } from "../gameTexts.ts";

export const caperIntroduction: Dictionary<Introduction> = {
  en: {
    title: "Caper",
    tagline: "Aim, charge and leap off the page.",
    score: (score) => counted(score, "leap", "leaps"),
    earned: (count) => counted(count, "star", "stars"),
  },
  "pt-BR": {
    title: "Caper",
    tagline: "Mire, carregue e salte para fora da folha.",
    score: (score) => counted(score, "salto", "saltos"),
    earned: (count) => counted(count, "estrela", "estrelas"),
  },
};
