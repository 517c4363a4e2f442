/** What the games' notations have in common. */
import { coreError } from "./coreErrors.ts";
import { type GameError, quote } from "./errors.ts";

/** A move in every game, at any time. */
export const RESIGN = "resign";

const LETTER_A = "A".charCodeAt(0);

/** Moves are read in any letter case and with stray spaces. */
export function squeeze(text: string): string {
  if (typeof text !== "string") throw coreError("move-not-text", { value: quote(text) });
  return text.replace(/\s+/g, "").toUpperCase();
}

export function unreadableMove(text: unknown, example: string): GameError {
  return coreError("move-unreadable", { text: quote(text), example });
}

/** On every board a letter names the row, from the top. */
export function rowLetter(row: number): string {
  return String.fromCharCode(LETTER_A + row);
}

export function rowOfLetter(letter: string): number {
  return letter.charCodeAt(0) - LETTER_A;
}
