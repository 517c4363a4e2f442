import type { Mark } from "../../../games/tictactoe/rules.ts";
import type { Sound, Tone } from "../../kit/sound.ts";

const SCRATCH: Tone = { frequency: 1400, roughness: 4, volume: 0.35, lowPass: 5000, attack: 0.02 };

/** A pen on paper, in time with the strokes. */
export const MARK_SOUNDS: Readonly<Record<Mark, Sound>> = {
  X: [
    { ...SCRATCH, release: 0.08 },
    { ...SCRATCH, release: 0.08, after: 0.13 },
    { frequency: 520, volume: 0.4, release: 0.07 },
  ],
  O: [
    { ...SCRATCH, frequency: 1000, sustain: 0.1, release: 0.14 },
    { frequency: 390, volume: 0.4, release: 0.07 },
  ],
};
