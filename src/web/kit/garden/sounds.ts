/** The sounds of a body that turns, eats and crashes. */
import type { Direction } from "../../../core/grid.ts";
import { playSound, type Sound } from "../sound.ts";

const TURN: Sound = [{ frequency: 260, wave: "triangle", volume: 0.22, release: 0.04 }];
const GULP: Sound = [
  { frequency: 900, roughness: 4, volume: 0.4, lowPass: 4000, release: 0.05 },
  { frequency: 300, slide: 7, volume: 0.7, attack: 0.01, release: 0.12, after: 0.04 },
];
export const THUD: Sound = [
  { frequency: 140, wave: "triangle", slide: -0.8, volume: 1.1, release: 0.22 },
  { frequency: 300, roughness: 5, volume: 0.5, lowPass: 1500, release: 0.12 },
];
export const OUCH: Sound = [{ frequency: 760, wave: "saw", slide: -4, volume: 0.4, release: 0.24 }];

/** A note for each way, so that steering plays a little tune. */
const TURN_PITCHES: Readonly<Record<Direction, number>> = { D: 1, L: 9 / 8, R: 5 / 4, U: 3 / 2 };
/** Each apple plays the next note of a five-note scale. */
const GULP_PITCHES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];

export function playTurn(direction: Direction): void {
  playSound(TURN, TURN_PITCHES[direction]);
}

export function playGulp(applesBefore: number): void {
  playSound(GULP, GULP_PITCHES[applesBefore % GULP_PITCHES.length]);
}
