/** A move names a cell: a letter for the row, from the top, and a number from 1 for the column. */
import { rowLetter, rowOfLetter, squeeze, unreadableMove } from "../../core/notation.ts";

export interface Square {
  readonly row: number;
  readonly column: number;
}

export function parseSquare(text: string): Square {
  const found = /^([A-Z])(\d\d?)$/.exec(squeeze(text));
  if (!found) throw unreadableMove(text, "B2");
  return { row: rowOfLetter(found[1]), column: Number(found[2]) - 1 };
}

export function formatSquare({ row, column }: Square): string {
  return rowLetter(row) + (column + 1);
}
