/** A player whose every leap is off by up to two notches of angle and of power, evenly. */
import { clamp } from "../../../core/numbers.ts";
import { LEAPS } from "../notation.ts";
import { FULL_POWER } from "../tuning.ts";

const SLIP = 2;
const SLIP_COUNT = 2 * SLIP + 1;
const ANGLE_COUNT = LEAPS.length / FULL_POWER;

/** For each leap, the leaps that a slip along one axis turns it into. A slip past an end stays there. */
function slipsAlong(stride: number, count: number): Uint16Array {
  const slips = new Uint16Array(LEAPS.length * SLIP_COUNT);
  for (const leap of LEAPS.keys()) {
    const notch = Math.floor(leap / stride) % count;
    for (let slip = -SLIP; slip <= SLIP; slip++) {
      const slipped = clamp(notch + slip, 0, count - 1);
      slips[leap * SLIP_COUNT + slip + SLIP] = leap + (slipped - notch) * stride;
    }
  }
  return slips;
}

const POWER_SLIPS = slipsAlong(1, FULL_POWER);
const ANGLE_SLIPS = slipsAlong(FULL_POWER, ANGLE_COUNT);
const halfway = new Float64Array(LEAPS.length);

/** Replaces each leap's value by the mean value of the leaps that aiming for it may give. */
export function allowForSlips(worth: Float64Array): void {
  average(worth, POWER_SLIPS, halfway);
  average(halfway, ANGLE_SLIPS, worth);
}

function average(from: Float64Array, slips: Uint16Array, into: Float64Array): void {
  for (let leap = 0; leap < into.length; leap++) {
    let sum = 0;
    for (let slip = 0; slip < SLIP_COUNT; slip++) sum += from[slips[leap * SLIP_COUNT + slip]];
    into[leap] = sum / SLIP_COUNT;
  }
}
