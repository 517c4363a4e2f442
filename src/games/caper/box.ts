/**
 * The Traço's box, and what holds it. `x` is its middle and `y` its feet, in units from the top
 * left of the sheet. It includes its left and top edges, and not its right and bottom ones.
 */
import type { Sheet } from "./sheet.ts";
import * as tuning from "./tuning.ts";

// Copies, for speed: see physics.ts.
const { BLOCK, BLOCK_SHIFT, HALF_WIDTH, HEIGHT, REST_STEP } = tuning;

export interface Place {
  readonly x: number;
  readonly y: number;
}

/** Left is −1 and right is 1. */
export type Side = -1 | 1;

/** No column, even of the ring. */
export const NO_COLUMN = -2;

export function leftColumn(x: number): number {
  return (x - HALF_WIDTH) >> BLOCK_SHIFT;
}

export function rightColumn(x: number): number {
  return (x + HALF_WIDTH - 1) >> BLOCK_SHIFT;
}

export function middleColumn(x: number): number {
  return x >> BLOCK_SHIFT;
}

export function topRow(y: number): number {
  return (y - HEIGHT) >> BLOCK_SHIFT;
}

export function bottomRow(y: number): number {
  return (y - 1) >> BLOCK_SHIFT;
}

export function middleRow(y: number): number {
  return (y - HEIGHT / 2) >> BLOCK_SHIFT;
}

/** The column of the solid block under the middle, else of the other one, else `NO_COLUMN`. */
export function columnUnderfoot(sheet: Sheet, x: number, y: number): number {
  if (y % BLOCK !== 0) return NO_COLUMN;

  const row = bottomRow(y) + 1;
  const middle = middleColumn(x);
  if (sheet.blockAt(middle, row).solid) return middle;

  const other = middle === leftColumn(x) ? rightColumn(x) : leftColumn(x);
  return sheet.blockAt(other, row).solid ? other : NO_COLUMN;
}

export function isGlueBeside(sheet: Sheet, x: number, y: number, side: Side): boolean {
  const column = side < 0 ? leftColumn(x - 1) : rightColumn(x + 1);
  return sheet.blockAt(column, topRow(y)).sticky || sheet.blockAt(column, bottomRow(y)).sticky;
}

export function nearestStep(length: number): number {
  return (length + REST_STEP / 2) & -REST_STEP;
}

/** The step on the other side of `length` from the nearest. */
export function otherStep(length: number): number {
  const nearest = nearestStep(length);
  return nearest > length ? nearest - REST_STEP : nearest + REST_STEP;
}
