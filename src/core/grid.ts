/** A board of square cells. A cell is the number `y * width + x`, with `y` counted from the top. */
import { squeeze, unreadableMove } from "./notation.ts";

export interface GridShape {
  readonly width: number;
  readonly height: number;
  /** With `wrap`, opposite edges join. */
  readonly mode: string;
}

export type Direction = "U" | "R" | "D" | "L";

/** Clockwise. Mazes are drawn from this order, so it never changes. */
export const DIRECTIONS: readonly Direction[] = ["U", "R", "D", "L"];

export const OPPOSITE: Readonly<Record<Direction, Direction>> = { U: "D", R: "L", D: "U", L: "R" };

export const OFFSETS: Readonly<Record<Direction, { readonly x: number; readonly y: number }>> = {
  U: { x: 0, y: -1 },
  R: { x: 1, y: 0 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
};

/** Where a step over an edge that does not wrap leads. */
export const OUTSIDE = -1;

export function neighbour(grid: GridShape, cell: number, direction: Direction): number {
  const { width, height, mode } = grid;
  const x = (cell % width) + OFFSETS[direction].x;
  const y = Math.floor(cell / width) + OFFSETS[direction].y;

  if (x >= 0 && x < width && y >= 0 && y < height) return y * width + x;
  return mode === "wrap" ? ((y + height) % height) * width + ((x + width) % width) : OUTSIDE;
}

/** The step that leads from one cell to the other, if they are neighbours. */
export function directionBetween(grid: GridShape, from: number, to: number): Direction | undefined {
  return DIRECTIONS.find((direction) => neighbour(grid, from, direction) === to);
}

/** The steps between two cells if nothing were in the way. It crosses edges that join. */
export function stepsBetween(
  { width, height, mode }: GridShape,
  one: number,
  other: number,
): number {
  const across = Math.abs((one % width) - (other % width));
  const down = Math.abs(Math.floor(one / width) - Math.floor(other / width));
  if (mode !== "wrap") return across + down;
  return Math.min(across, width - across) + Math.min(down, height - down);
}

export function parseDirection(text: string): Direction {
  // A recording can hold millions of moves, all of them already tidy.
  const direction = directionNamed(text) ?? directionNamed(squeeze(text));
  if (!direction) throw unreadableMove(text, "U, D, L, R");
  return direction;
}

function directionNamed(letter: string): Direction | undefined {
  return DIRECTIONS.find((direction) => direction === letter);
}
