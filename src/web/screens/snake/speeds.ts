/** How fast the snake goes, in steps a second. */

/** Records are filed under these, so they must never change. */
export const SPEEDS = [3, 6, 10, 15, "rising"] as const;
export type Speed = (typeof SPEEDS)[number];
export const NORMAL_SPEED = 10;

const RISING = { first: 5, perApple: 0.25, top: 20 };

/** The paces at which an autopilot can be watched. */
export const PACES = [10, 30, 100, 300, 1000, 5000] as const;

export function stepsPerSecond(speed: Speed, score: number): number {
  if (speed !== "rising") return speed;
  return Math.min(RISING.first + score * RISING.perApple, RISING.top);
}
