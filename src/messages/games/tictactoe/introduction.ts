import type { Dictionary } from "../../language.ts";
import type { Introduction } from "../gameTexts.ts";

export const tictactoeIntroduction: Dictionary<Introduction> = {
  en: {
    title: "Tic-Tac-Toe",
    tagline: "Three in a row. Nobody beats the top level.",
  },
  "pt-BR": {
    title: "Jogo da Velha",
    tagline: "Três em linha. Ninguém vence o nível máximo.",
  },
};
