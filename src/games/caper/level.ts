import { CODES } from "./blocks.ts";

export const COLUMNS = 20;
export const ROWS = 14;
export const CELL_COUNT = COLUMNS * ROWS;

export interface Level {
  /** Where the Traço starts, counted from 0 at the top left. */
  readonly start: { readonly column: number; readonly row: number };
  /** Block codes, row by row. A cell is an index in this list. */
  readonly blocks: readonly number[];
}

export function cellAt(column: number, row: number): number {
  return row * COLUMNS + column;
}

export function columnOf(cell: number): number {
  return cell % COLUMNS;
}

export function rowOf(cell: number): number {
  return Math.floor(cell / COLUMNS);
}

export function isOnSheet(column: number, row: number): boolean {
  return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
}

export function nearestCell(column: number, row: number): number {
  return cellAt(Math.min(Math.max(column, 0), COLUMNS - 1), Math.min(Math.max(row, 0), ROWS - 1));
}

/** A stone floor in this row, and the Traço on the middle of it. */
export function levelWithFloor(row: number): Level {
  const codeOf = (cell: number): number => (rowOf(cell) === row ? CODES.stone : CODES.empty);
  const blocks = Array.from({ length: CELL_COUNT }, (_, cell) => codeOf(cell));
  return { start: { column: 9, row: row - 1 }, blocks };
}

export function cellsWith(blocks: readonly number[], code: number): number[] {
  return [...blocks.keys()].filter((cell) => blocks[cell] === code);
}
