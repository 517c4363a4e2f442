import { counted, type Dictionary } from "../../language.ts";
import type { Introduction } from "../gameTexts.ts";

export const battleshipIntroduction: Dictionary<Introduction> = {
  en: {
    title: "Battleship",
    tagline: "Sink the fleet in as few shots as you can.",
    score: (score) => counted(score, "shot", "shots"),
  },
  "pt-BR": {
    title: "Batalha Naval",
    tagline: "Afunde a frota com o mínimo de tiros.",
    score: (score) => counted(score, "tiro", "tiros"),
  },
};
