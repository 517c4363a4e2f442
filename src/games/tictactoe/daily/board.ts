/** The board of every daily puzzle, and how the bank spells a position on it. */
import type { TictactoeSetup } from "../grid.ts";

/** Eight cells across are as many as a phone shows at the size of a finger. */
export const DAILY_SETUP: TictactoeSetup = { width: 8, height: 10, line: 5 };

/** The moves to win in, from Monday to Sunday. */
export const GOALS = [2, 3, 3, 4, 4, 5, 6];

/** The board as it is, mirrored, upside down, and both. */
export const MIRRORINGS = 4;

/** A cell is one character, counted from "(". The backslash is left out. */
const LETTERS = "()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwx";

export function spellCells(cells: readonly number[]): string {
  return cells.map((cell) => LETTERS[cell]).join("");
}

export function readCells(text: string): number[] {
  return [...text].map((letter) => LETTERS.indexOf(letter));
}

export function mirrored(cell: number, mirroring: number): number {
  const { width, height } = DAILY_SETUP;
  const row = Math.floor(cell / width);
  const column = cell % width;
  const newRow = mirroring >= 2 ? height - 1 - row : row;
  const newColumn = mirroring % 2 === 1 ? width - 1 - column : column;
  return newRow * width + newColumn;
}
