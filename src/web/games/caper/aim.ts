/** How a held key or a drag becomes a leap. */

import { clamp } from "../../../core/numbers.ts";
import type { Leap } from "../../../games/caper/notation.ts";
import { ANGLE_STEP, FULL_POWER, WIDEST_ANGLE } from "../../../games/caper/tuning.ts";
import type { Point } from "../../kit/input/pointer.ts";

export interface Aim {
  readonly angle: number;
  /** `null` until the player charges or pulls. */
  readonly power: number | null;
}

export const CHARGE_STEPS_PER_SECOND = 12;

/** In CSS pixels. A drag shorter than this is no leap, so going back to the start cancels it. */
export const SLACK = 20;
export const PULL_PER_POWER = 8;
/** A pull that points further round than this, in degrees from straight up, is no leap either. */
const WIDEST_PULL = 125;

export function nearestAngle(degrees: number): number {
  return clamp(Math.round(degrees / ANGLE_STEP) * ANGLE_STEP, -WIDEST_ANGLE, WIDEST_ANGLE) + 0;
}

/** The meter rises and falls, and waits a step longer at each end, where the useful leaps are. */
export function chargeAfter(steps: number): number {
  const phase = steps % (2 * FULL_POWER);
  return phase < FULL_POWER ? phase + 1 : 2 * FULL_POWER - phase;
}

/** Like a slingshot: the leap goes the opposite way to the pull. */
export function leapOfPull(from: Point, to: Point): Leap | null {
  const [left, down] = [from.x - to.x, to.y - from.y];
  const stretch = Math.hypot(left, down) - SLACK;
  const degrees = (Math.atan2(left, down) * 180) / Math.PI;
  if (stretch <= 0 || Math.abs(degrees) > WIDEST_PULL) return null;

  const power = Math.min(Math.ceil(stretch / PULL_PER_POWER), FULL_POWER);
  return { angle: nearestAngle(degrees), power };
}
