/** The board's geometry. A cell is the number `y * width + x`, with `y` counted from the top. */

export interface SnakeSetup {
  readonly width: number;
  readonly height: number;
  /** `walls`: the edges kill. `wrap`: they join. `maze`: they kill, and so do seeded obstacles. */
  readonly mode: "walls" | "wrap" | "maze";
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

export const START_LENGTH = 3;
export const START_DIRECTION: Direction = "R";

export function neighbour(setup: SnakeSetup, cell: number, direction: Direction): number {
  const { width, height, mode } = setup;
  const x = (cell % width) + OFFSETS[direction].x;
  const y = Math.floor(cell / width) + OFFSETS[direction].y;

  if (x >= 0 && x < width && y >= 0 && y < height) return y * width + x;
  return mode === "wrap" ? ((y + height) % height) * width + ((x + width) % width) : OUTSIDE;
}

/** Head first: halfway down and a quarter of the way across, which leaves time to react. */
export function startingBody({ width, height }: SnakeSetup): number[] {
  const head = (height / 2) * width + Math.max(START_LENGTH - 1, Math.floor(width / 4));
  return Array.from({ length: START_LENGTH }, (_, part) => head - part);
}
