/** The characters that a word processor puts in place of those that code needs. */
import { QUOTE_FAMILIES, type Token, tokensOf } from "./tokens.ts";

export interface Replacement {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

const PLAIN_SIGNS: readonly (readonly [RegExp, string])[] = [
  [/[\p{Pd}−]/u, "-"],
  [/\p{Zs}/u, " "],
  // These cannot be seen.
  [/\p{Cf}/u, ""],
  [/…/, "..."],
  [/×/, "*"],
  [/÷/, "/"],
  [/≤/, "<="],
  [/≥/, ">="],
  [/≠/, "!=="],
  [/[⇒→]/, "=>"],
];

/** What to replace, in order. The insides of strings and comments are left alone. */
export function findPasted(code: string): Replacement[] {
  return tokensOf(code)
    .flatMap((token) => {
      if (token.type === "string") return straightQuotes(token);
      return token.type === "sign" ? plainSign(token, code) : [];
    })
    .filter(({ from, to, insert }) => code.slice(from, to) !== insert);
}

function straightQuotes({ text, from, to, isOpen }: Token): Replacement[] {
  const quotes = QUOTE_FAMILIES.find((family) => family.includes(text[0]));
  if (!quotes) return [];
  const places = isOpen ? [from] : [from, to - 1];
  return places.map((place) => ({ from: place, to: place + 1, insert: quotes[0] }));
}

function plainSign({ text, from, to }: Token, code: string): Replacement[] {
  // The two hyphens of `i--` are joined into one dash.
  if (/[–—]/.test(text) && /[);]/.test(code.charAt(to))) return [{ from, to, insert: "--" }];
  const plain = PLAIN_SIGNS.find(([pattern]) => pattern.test(text));
  return plain ? [{ from, to, insert: plain[1] }] : [];
}
