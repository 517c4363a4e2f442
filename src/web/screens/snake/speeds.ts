/** How fast the snake goes, in steps a second. */
import type { Speed } from "../../../games/snake/speeds.ts";

const RISING = { first: 5, perApple: 0.25, top: 20 };

/** The paces at which an autopilot can be watched. */
export const PACES = [10, 30, 100, 300, 1000, 5000] as const;

export function stepsPerSecond(speed: Speed, score: number): number {
  if (speed !== "rising") return speed;
  return Math.min(RISING.first + score * RISING.perApple, RISING.top);
}
