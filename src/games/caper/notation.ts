/** A move is `angle:power`, such as `-40:9`. */
import { quote } from "../../core/errors.ts";
import { squeeze, unreadableMove } from "../../core/notation.ts";
import { caperError } from "./errors.ts";
import { ANGLE_STEP, FULL_POWER, WIDEST_ANGLE } from "./tuning.ts";

export interface Leap {
  /** Degrees from straight up, negative to the left. */
  readonly angle: number;
  readonly power: number;
}

/** Every move, from left to right and from weak to strong. All are open at every turn. */
export const LEAPS: readonly Leap[] = listLeaps();

function listLeaps(): Leap[] {
  const leaps: Leap[] = [];
  for (let angle = -WIDEST_ANGLE; angle <= WIDEST_ANGLE; angle += ANGLE_STEP) {
    for (let power = 1; power <= FULL_POWER; power++) leaps.push({ angle, power });
  }
  return leaps;
}

export function parseLeap(text: string): Leap {
  const found = /^([+-]?\d{1,9}):(\d{1,9})$/.exec(squeeze(text));
  if (!found) throw unreadableMove(text, "-40:9");

  const angle = Number(found[1]) | 0;
  const power = Number(found[2]);
  if (Math.abs(angle) > WIDEST_ANGLE || angle % ANGLE_STEP !== 0) {
    const details = { value: quote(angle), widest: WIDEST_ANGLE, step: ANGLE_STEP };
    throw caperError("angle-invalid", details);
  }
  if (power < 1 || power > FULL_POWER) {
    throw caperError("power-invalid", { value: quote(power), full: FULL_POWER });
  }
  return { angle, power };
}

export function formatLeap({ angle, power }: Leap): string {
  return `${angle}:${power}`;
}
