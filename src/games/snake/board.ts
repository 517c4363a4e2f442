/** The board, and where the snake starts on it. */
import type { Direction } from "../../core/grid.ts";

export interface SnakeSetup {
  readonly width: number;
  readonly height: number;
  /** `walls`: the edges kill. `wrap`: they join. `maze`: they kill, and so do seeded obstacles. */
  readonly mode: "walls" | "wrap" | "maze";
  /** The apples on the board at once. A parsed setup leaves the key out for one apple. */
  readonly apples?: (typeof APPLE_COUNTS)[number];
}

export const APPLE_COUNTS = [1, 3, 5] as const;

export const START_LENGTH = 3;
export const START_DIRECTION: Direction = "R";

/** Head first: halfway down and a quarter of the way across, which leaves time to react. */
export function startingBody({ width, height }: SnakeSetup): number[] {
  const head = (height / 2) * width + Math.max(START_LENGTH - 1, Math.floor(width / 4));
  return Array.from({ length: START_LENGTH }, (_, part) => head - part);
}
