/** What people call the built-in bots. Code and the command line say `easy` or `best`. */
import type { Dictionary } from "./language.ts";

/** By the name in the code. */
export type BotNames = Readonly<Record<string, string>>;

const en = { random: "Random", easy: "Easy", medium: "Medium", best: "Master" };
const pt: typeof en = { random: "Aleatório", easy: "Fácil", medium: "Médio", best: "Mestre" };

/** A game may have its own instead. Shared code reads `botNames` in the game's `GameTexts`. */
export const usualBotNames: Dictionary<typeof en> = { en, "pt-BR": pt };

/** Such as "easy = Greedy, best = Master", for the built-in bots among `words`. */
export function legendOfBots(names: BotNames, words: readonly string[]): string {
  const used = Object.entries(names).filter(([code]) => words.includes(code));
  return used.map(([code, name]) => `${code} = ${name}`).join(", ");
}
