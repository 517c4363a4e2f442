/** A move names a cell: a letter for the row, from the top, and a number from 1 for the column. */
import { readCell, rowLetter, squeeze, unreadableMove } from "../../core/notation.ts";

export interface Square {
  readonly row: number;
  readonly column: number;
}

export function parseSquare(text: string): Square {
  const cell = readCell(squeeze(text));
  if (!cell) throw unreadableMove(text, "B2");
  return { row: cell.row, column: cell.number - 1 };
}

export function formatSquare({ row, column }: Square): string {
  return rowLetter(row) + (column + 1);
}
