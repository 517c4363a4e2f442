/** The sea is 10×10. A cell is the number `row * 10 + column`, and its name is such as `C5`. */
import { rowLetter } from "../../core/notation.ts";

export const SEA_SIZE = 10;

export interface Square {
  readonly row: number;
  readonly column: number;
}

/** One bit per cell. */
export type CellMask = bigint;

export const CELLS: readonly number[] = Array.from({ length: SEA_SIZE * SEA_SIZE }, (_, i) => i);
export const CELL_NAMES: readonly string[] = CELLS.map((cell) => squareName(squareOf(cell)));

export function squareOf(cell: number): Square {
  return { row: Math.floor(cell / SEA_SIZE), column: cell % SEA_SIZE };
}

export function cellOf({ row, column }: Square): number {
  return row * SEA_SIZE + column;
}

export function squareName({ row, column }: Square): string {
  return rowLetter(row) + column;
}

export function isAtSea({ row, column }: Square): boolean {
  return row >= 0 && row < SEA_SIZE && column >= 0 && column < SEA_SIZE;
}

const CELL_BITS = CELLS.map((cell) => 1n << BigInt(cell));

export function maskOf(cells: readonly number[]): CellMask {
  return cells.reduce((mask, cell) => mask | CELL_BITS[cell], 0n);
}

/** The cell itself and those that touch it, at a corner too. */
export function cellsAround(cell: number): number[] {
  const { row, column } = squareOf(cell);
  const steps = [-1, 0, 1];
  return steps
    .flatMap((down) => steps.map((right) => ({ row: row + down, column: column + right })))
    .filter(isAtSea)
    .map(cellOf);
}
