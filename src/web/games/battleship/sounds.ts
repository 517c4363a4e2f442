import type { Shot } from "../../../games/battleship/view.ts";
import type { Sound, Tone } from "../../kit/sound.ts";
import { FLIGHT_MS } from "./chart.ts";

/** Seconds. */
const IMPACT = FLIGHT_MS / 1000;

const GUN: Sound = [
  { frequency: 130, volume: 0.7, slide: -0.8, roughness: 0.8, release: 0.12, lowPass: 1200 },
  { frequency: 1500, volume: 0.12, slide: -4, attack: 0.05, sustain: 0.1, release: 0.15 },
];
const BLAST: Tone = { frequency: 80, wave: "noise", roughness: 2, lowPass: 1600, after: IMPACT };
/** The hull, as it heels over. */
const GROAN: Tone = {
  frequency: 110,
  wave: "saw",
  volume: 0.25,
  slide: -0.1,
  attack: 0.2,
  sustain: 0.3,
  release: 0.4,
  lowPass: 700,
  after: IMPACT + 0.45,
};

function bubble(frequency: number, delay: number): Tone {
  return { frequency, volume: 0.35, slide: 8, release: 0.07, after: IMPACT + delay };
}

/** The gun, the whistle, and what the shell finds, in time with its flight. */
export const SHOT_SOUNDS: Readonly<Record<Shot["answer"], Sound>> = {
  water: [
    ...GUN,
    { frequency: 900, volume: 0.4, roughness: 5, release: 0.3, lowPass: 4000, after: IMPACT },
    bubble(300, 0),
  ],
  hit: [...GUN, { ...BLAST, volume: 0.8, sustain: 0.05, release: 0.35 }],
  sunk: [
    ...GUN,
    { ...BLAST, frequency: 55, sustain: 0.15, release: 0.6 },
    GROAN,
    bubble(420, 1),
    bubble(340, 1.2),
    bubble(260, 1.45),
  ],
};
