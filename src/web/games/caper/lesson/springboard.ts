/** Leaps from the start of the springboard level, played by the real rules. */
import { formatMap } from "../../../../games/caper/map.ts";
import type { Leap } from "../../../../games/caper/notation.ts";
import { type CaperView, play, start, view } from "../../../../games/caper/rules.ts";
import { SPRINGBOARD } from "./levels.ts";

const START = start({ map: formatMap(SPRINGBOARD) });

export const BEFORE: CaperView = view(START, 0);

export function after(leap: Leap): CaperView {
  return view(play(START, 0, leap), 0);
}

/** One for each way that a leap can end. */
export const SAMPLE_LEAPS: readonly Leap[] = [
  { angle: 30, power: 5 },
  { angle: 10, power: 3 },
  { angle: -10, power: 4 },
  { angle: 20, power: 2 },
];

/** It takes a gem just before it lands, near an exit and the bottom edge. */
export const BUSY_LEAP: Leap = { angle: 25, power: 3 };
