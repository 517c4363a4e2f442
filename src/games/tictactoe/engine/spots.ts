/**
 * Spots: the cells of a board, numbered inside a frame that has a margin all round. A step along a
 * line is then one addition, and never wraps round an edge.
 */
import { REACH } from "./shapes.ts";

const LONGEST_SIDE = 15;
/** Wide enough that the difference between two spots tells their row and column apart. */
const ROW = 32;
export const SPOT_COUNT = ROW * (LONGEST_SIDE + 2 * REACH + 1);
export const NO_SPOT = 0;

/** Across, down and the two diagonals. */
export const DIRECTIONS = Int32Array.of(1, ROW, ROW + 1, ROW - 1);

/** The way to each of the 32 spots in line with a spot. */
export const IN_LINE = Int32Array.from(
  [1, -1, 2, -2, 3, -3, 4, -4].flatMap((steps) => [...DIRECTIONS].map((step) => steps * step)),
);

/** At `4 * spot + direction`: the number of the line through the spot, and how far along it is. */
export const LINE_AT = new Uint8Array(4 * SPOT_COUNT);
export const ALONG = new Uint8Array(4 * SPOT_COUNT);
export const LINE_COUNT = 4 * ROW;
for (let cell = 0; cell < LONGEST_SIDE * LONGEST_SIDE; cell++) {
  const [row, column] = [Math.floor(cell / LONGEST_SIDE), cell % LONGEST_SIDE];
  const start = 4 * spotOf(cell, LONGEST_SIDE);
  const lines = [row, column, row - column + LONGEST_SIDE, row + column];
  LINE_AT.set(
    lines.map((line, direction) => direction * ROW + line),
    start,
  );
  ALONG.set([column, row, row, row], start);
}

export function spotOf(cell: number, width: number): number {
  return (Math.floor(cell / width) + REACH) * ROW + (cell % width) + REACH;
}

export function cellOf(spot: number, width: number): number {
  return (Math.floor(spot / ROW) - REACH) * width + (spot % ROW) - REACH;
}

/** How one spot lies beside another. From 1 to `REACH` it is so many steps along a line. */
const FAR = 0;
const KNIGHTS_MOVE = REACH + 1;
const NEARBY = REACH + 2;

const PLACES = new Uint8Array(2 * SPOT_COUNT);
for (let down = -REACH; down <= REACH; down++) {
  for (let across = -REACH; across <= REACH; across++) {
    PLACES[SPOT_COUNT + down * ROW + across] = placeAt(Math.abs(down), Math.abs(across));
  }
}

function placeAt(down: number, across: number): number {
  if (down === 0 || across === 0 || down === across) return Math.max(down, across);
  if (down + across === 3) return KNIGHTS_MOVE;
  return Math.max(down, across) < REACH ? NEARBY : FAR;
}

export function placeBeside(spot: number, other: number): number {
  return other === NO_SPOT ? FAR : PLACES[SPOT_COUNT + spot - other];
}

export function sharesLine(spot: number, other: number): boolean {
  const place = PLACES[SPOT_COUNT + spot - other];
  return spot === other || (place !== FAR && place <= REACH);
}
