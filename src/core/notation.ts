/** What the games' notations have in common. */
import { coreError } from "./coreErrors.ts";
import { type GameError, quote } from "./errors.ts";

/** A move in every game, at any time. */
export const RESIGN = "resign";

const LETTER_A = "A".charCodeAt(0);

/** Word processors and phones turn a hyphen into one of these. */
const DASHES = /[\u2010-\u2015\u2212]/g;

/** Moves are read in any letter case, with stray spaces and with any dash. */
export function squeeze(text: string): string {
  if (typeof text !== "string") throw coreError("move-not-text", { value: quote(text) });
  return text.replace(/\s+/g, "").replace(DASHES, "-").toUpperCase();
}

/** A cell in a squeezed move, as people write it: `C5`, `C-5`, `5C` or `5-C`. */
export const CELL = "[A-Z]-?\\d\\d?|\\d\\d?-?[A-Z]";
const ONE_CELL = new RegExp(`^(?:${CELL})$`);

export interface CellName {
  readonly row: number;
  /** As written. Each game says which number its first column has. */
  readonly number: number;
}

/** Any letter and two digits are read, so that the rules can refuse them as off the board. */
export function readCell(squeezed: string): CellName | null {
  return ONE_CELL.test(squeezed) ? cellOf(squeezed) : null;
}

/** The parts of a name that is known to match `CELL`. */
export function cellOf(name: string): CellName {
  return { row: rowOfLetter(name.replace(/[^A-Z]/g, "")), number: Number(name.replace(/\D/g, "")) };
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
