/** How each game is introduced, on the home page and in titles. */
import type { GameId } from "../../games/registry.ts";
import { counted, type Dictionary } from "../language.ts";

interface Introduction {
  readonly title: string;
  readonly tagline: string;
  /** A score with its unit, in a game that has scores. */
  readonly score?: (score: number) => string;
}

const en: Record<GameId, Introduction> = {
  tictactoe: {
    title: "Tic-Tac-Toe",
    tagline: "Three in a row. Nobody beats the top level.",
  },
  snake: {
    title: "Snake",
    tagline: "Eat the apples without biting your tail.",
    score: (score) => counted(score, "apple", "apples"),
  },
  caper: {
    title: "Caper",
    tagline: "Aim, charge and leap off the page.",
    score: (score) => counted(score, "leap", "leaps"),
  },
  battleship: {
    title: "Battleship",
    tagline: "Sink the fleet in as few shots as you can.",
    score: (score) => counted(score, "shot", "shots"),
  },
};

const pt: typeof en = {
  tictactoe: {
    title: "Jogo da Velha",
    tagline: "Três em linha. Ninguém vence o nível máximo.",
  },
  snake: {
    title: "Cobrinha",
    tagline: "Coma as maçãs sem morder o rabo.",
    score: (score) => counted(score, "maçã", "maçãs"),
  },
  caper: {
    title: "Caper",
    tagline: "Mire, carregue e salte para fora da folha.",
    score: (score) => counted(score, "salto", "saltos"),
  },
  battleship: {
    title: "Batalha Naval",
    tagline: "Afunde a frota com o mínimo de tiros.",
    score: (score) => counted(score, "tiro", "tiros"),
  },
};

export const gameIntroductions: Dictionary<typeof en> = { en, "pt-BR": pt };
