/** Every number that shapes a leap. Recordings depend on them: a change is a new rules version. */

/** Lengths are in units, 4096 to a block, and speeds in units a tick. */
export const BLOCK_SHIFT = 12;
export const BLOCK = 1 << BLOCK_SHIFT;
export const TICKS_PER_SECOND = 60;

export const HALF_WIDTH = 512;
export const HEIGHT = 2560;

/** Resting places are this far apart. It divides the Traço's sides, so a snap enters no block. */
export const REST_STEP = BLOCK / 8;

export const GRAVITY = 24;
export const FASTEST_FALL = 2400;
export const SLOWEST_SLIDE = 128;
/** The share of the sideways speed that a wall gives back. */
export const WALL_RETURN = 0.5;
/** Even with this, no leap covers a block in one tick, so nothing can be jumped through. */
export const SPRING_BOOST = 3.5;

/** Degrees from straight up. */
export const ANGLE_STEP = 5;
export const WIDEST_ANGLE = 85;

/** By power, from 1. */
export const LEAP_SPEEDS: readonly number[] = [
  190, 228, 266, 304, 343, 381, 419, 457, 495, 533, 571, 609, 648, 686, 724, 762,
];
export const FULL_POWER = LEAP_SPEEDS.length;

/** The sines of 0°, 5°, … 90°, in 4096ths: engines do not agree on `Math.sin`. */
export const SINE_SCALE = 4096;
export const SINES: readonly number[] = [
  0, 357, 711, 1060, 1401, 1731, 2048, 2349, 2633, 2896, 3138, 3355, 3547, 3712, 3849, 3956, 4034,
  4080, 4096,
];
