/** The board, and where the snake starts on it. */
import type { Direction } from "../../core/grid.ts";

export interface SnakeSetup {
  readonly width: number;
  readonly height: number;
  /** `walls`: the edges kill. `wrap`: they join. `maze`: they kill, and so do seeded obstacles. */
  readonly mode: "walls" | "wrap" | "maze";
}

export const START_LENGTH = 3;
export const START_DIRECTION: Direction = "R";

/** Head first: halfway down and a quarter of the way across, which leaves time to react. */
export function startingBody({ width, height }: SnakeSetup): number[] {
  const head = (height / 2) * width + Math.max(START_LENGTH - 1, Math.floor(width / 4));
  return Array.from({ length: START_LENGTH }, (_, part) => head - part);
}
