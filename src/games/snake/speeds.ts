/** How fast a person's snake goes, in steps a second. It is `meta.speed`, and no part of the rules. */
import * as v from "valibot";
import type { Meta } from "../../core/recording.ts";

/** Records and links hold these, so they must never change. */
export const SPEEDS = [3, 6, 10, 15, "rising"] as const;
export type Speed = (typeof SPEEDS)[number];
export const NORMAL_SPEED = 10;
/** For a first game on a phone, and the most that a puzzle asks. */
export const GENTLE_SPEED = 6;

const speedSchema = v.fallback(v.picklist(SPEEDS), NORMAL_SPEED);

export function speedOf({ meta }: { readonly meta: Meta }): Speed {
  return v.parse(speedSchema, meta.speed);
}

const RISING = { first: 5, perApple: 0.25, top: 20 };

/** The paces at which an autopilot can be watched. */
export const PACES = [10, 30, 100, 300, 1000, 5000] as const;

export function stepsPerSecond(speed: Speed, score: number): number {
  if (speed !== "rising") return speed;
  return Math.min(RISING.first + score * RISING.perApple, RISING.top);
}
