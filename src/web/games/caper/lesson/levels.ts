import type { Level } from "../../../../games/caper/level.ts";
import { formatMap, parseMap } from "../../../../games/caper/map.ts";
import type { Leap } from "../../../../games/caper/notation.ts";
import { type CaperView, play, start, view } from "../../../../games/caper/rules.ts";

function levelOf(column: number, row: number, rows: readonly string[]): Level {
  return parseMap([column, row, ...rows.map((digits) => [...digits].join(" "))].join("\n"));
}

/** It has a block of every kind, and takes several leaps. */
export const SAMPLER = levelOf(2, 11, [
  "11111111111111111111",
  "10000000000000000001",
  "10000007000000000009",
  "10000000000000000009",
  "15000011113333001111",
  "15000001100000000001",
  "15000000000000000001",
  "15000000000000008001",
  "10000000000000000001",
  "10000000000000000001",
  "10000000007000000001",
  "10000000000000000001",
  "11111002001110004111",
  "11111666661110001111",
]);

/** Every ending is one leap away. */
export const SPRINGBOARD = levelOf(9, 9, [
  "00000000000000000000",
  "00000000000000000000",
  "00000000000000000000",
  "00000007000000000000",
  "00000000000000000000",
  "00000000000000060000",
  "00500000000070000000",
  "00500000000000000000",
  "00500000000000000000",
  "00000000000000000000",
  "00000000141000007000",
  "00006600111000333110",
  "00011110000000011110",
  "00000000000000000000",
]);

// Leaps from the start of the springboard level, played by the real rules.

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
