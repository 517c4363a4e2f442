import { BLOCK_NAMES, type BlockName, type EventKind } from "../../../games/caper/blocks.ts";
import type { FlightEvent } from "../../../games/caper/flight.ts";
import type { Sound, Tone } from "../../kit/sound.ts";

const THUD: Tone = { frequency: 130, volume: 0.9, release: 0.09, slide: -1 };
const GRIT: Tone = { frequency: 300, roughness: 5, volume: 0.3, release: 0.07, lowPass: 1800 };
const KNOCK: Tone = { frequency: 220, wave: "triangle", volume: 0.7, release: 0.04 };
const CHIME: Tone = { frequency: 1319, wave: "triangle", volume: 0.5, release: 0.2 };

/** Played higher as the power rises, so that a charge can be timed by ear. */
export const CHARGE: Sound = [{ frequency: 390, wave: "triangle", volume: 0.5, release: 0.05 }];

export const EVENT_SOUNDS: Readonly<Record<EventKind, Sound>> = {
  leapt: [
    { frequency: 280, wave: "triangle", volume: 0.6, sustain: 0.04, release: 0.12, slide: 5 },
  ],
  sprung: [{ frequency: 170, volume: 0.8, sustain: 0.1, release: 0.35, slide: 3, wobble: 22 }],
  crumbled: [0, 0.06, 0.15, 0.22].map((after) => ({ ...GRIT, volume: 0.55, release: 0.1, after })),
  bounced: [{ ...THUD, frequency: 260, volume: 0.6, release: 0.06 }],
  bumped: [{ ...THUD, frequency: 190 }],
  slid: [{ ...GRIT, frequency: 2400, lowPass: 7000, volume: 0.2, attack: 0.03, release: 0.4 }],
  clung: [{ frequency: 420, volume: 0.7, release: 0.13, slide: -5, roughness: 0.6 }],
  landed: [THUD, GRIT],
  collected: [CHIME, { ...CHIME, frequency: 1976, after: 0.07 }],
  unlocked: [784, 988, 1319].map((frequency, note) => ({
    ...CHIME,
    frequency,
    after: note * 0.07,
  })),
  // A latch and then a creak, late enough to follow the key's tune.
  opened: [
    { ...KNOCK, frequency: 700, after: 0.2 },
    {
      frequency: 110,
      wave: "saw",
      volume: 0.4,
      sustain: 0.12,
      release: 0.25,
      slide: 0.5,
      lowPass: 900,
      after: 0.26,
    },
  ],
  escaped: [{ frequency: 500, volume: 0.5, sustain: 0.12, release: 0.25, slide: 6 }],
  fell: [{ frequency: 760, volume: 0.5, sustain: 0.25, release: 0.25, slide: -2.4 }],
  exploded: [
    { frequency: 90, roughness: 5, volume: 0.8, sustain: 0.08, release: 0.7, lowPass: 1400 },
    { ...THUD, frequency: 80, volume: 0.9, release: 0.4, slide: -0.2 },
    // The crack, which is all of it that a phone's speaker can give.
    { frequency: 80, wave: "noise", volume: 1, sustain: 0.06, release: 0.5, lowPass: 2400 },
  ],
};

const LANDING_SOUNDS: Readonly<Partial<Record<BlockName, Sound>>> = {
  rock: [THUD, ...[0.03, 0.11].map((after) => ({ ...GRIT, frequency: 700, volume: 0.45, after }))],
  ice: [
    { ...THUD, volume: 0.5 },
    { ...CHIME, frequency: 2637, volume: 0.25, release: 0.09 },
  ],
  spring: [{ frequency: 150, volume: 0.7, release: 0.22, slide: 1, wobble: 18 }],
  door: [KNOCK, { ...KNOCK, frequency: 180, after: 0.07 }],
};

/** As `EVENT_SOUNDS`, but a landing sounds like the block underfoot. */
export function soundOf({ kind, cell }: FlightEvent, blocks: readonly number[]): Sound {
  const landing = kind === "landed" ? LANDING_SOUNDS[BLOCK_NAMES[blocks[cell]]] : undefined;
  return landing ?? EVENT_SOUNDS[kind];
}
