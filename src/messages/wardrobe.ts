/** Choosing a look for the garden, and earning more of them. */
import type { Dictionary } from "./language.ts";

const en = {
  button: "Look",
  title: "Your snake",
  features: { colour: "Colour", pattern: "Pattern", fruit: "Fruit" },
  items: {
    green: "Green",
    blue: "Blue",
    orange: "Orange",
    violet: "Violet",
    pink: "Pink",
    snow: "Snow",
    midnight: "Midnight",
    gold: "Gold",

    diamonds: "Diamonds",
    spots: "Spots",
    stripes: "Stripes",
    zigzag: "Zigzag",
    hearts: "Hearts",
    stars: "Stars",
    lightning: "Lightning",

    apple: "Apple",
    strawberry: "Strawberry",
    banana: "Banana",
    grapes: "Grapes",
    watermelon: "Watermelon",
    pineapple: "Pineapple",
    cashew: "Cashew",
  },
  locked: "Locked",
  feats: {
    bestScore: (count: number, game: string): string => `eat ${count} apples in a game of ${game}.`,
    gamesPlayed: (count: number, game: string): string => `finish ${count} games of ${game}.`,
    boardsFilled: (_: number, game: string): string => `fill a whole board in ${game}.`,
    roundsWon: (count: number, game: string): string => `win ${count} rounds of ${game}.`,
  },
  note: "Every fruit counts as one apple. Only games that can set a record earn new looks, so the autopilot earns none.",
  earned: (items: readonly string[]): string => `New look: ${items.join(", ")}!`,
};

const pt: typeof en = {
  button: "Visual",
  title: "Sua cobra",
  features: { colour: "Cor", pattern: "Estampa", fruit: "Fruta" },
  items: {
    green: "Verde",
    blue: "Azul",
    orange: "Laranja",
    violet: "Lilás",
    pink: "Rosa",
    snow: "Neve",
    midnight: "Meia-noite",
    gold: "Ouro",

    diamonds: "Losangos",
    spots: "Bolinhas",
    stripes: "Listras",
    zigzag: "Zigue-zague",
    hearts: "Corações",
    stars: "Estrelas",
    lightning: "Raios",

    apple: "Maçã",
    strawberry: "Morango",
    banana: "Banana",
    grapes: "Uva",
    watermelon: "Melancia",
    pineapple: "Abacaxi",
    cashew: "Caju",
  },
  locked: "Bloqueado",
  feats: {
    bestScore: (count, game) => `coma ${count} maçãs numa partida de ${game}.`,
    gamesPlayed: (count, game) => `termine ${count} partidas de ${game}.`,
    boardsFilled: (_, game) => `encha um tabuleiro inteiro na ${game}.`,
    roundsWon: (count, game) => `vença ${count} rodadas de ${game}.`,
  },
  note: "Toda fruta vale uma maçã. Só partida que vale recorde libera visual novo: com piloto automático, não conta.",
  earned: (items) => `Visual novo: ${items.join(", ")}!`,
};

export const wardrobeMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
