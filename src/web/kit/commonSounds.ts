/** The sounds that mean the same in every game. */
import type { Sound } from "./sound.ts";

function tune(frequencies: number[], gap: number): Sound {
  return frequencies.map((frequency, index) => ({
    frequency,
    wave: "triangle",
    volume: 0.7,
    attack: 0.005,
    sustain: 0.04,
    release: index === frequencies.length - 1 ? 0.45 : 0.14,
    after: index * gap,
  }));
}

export const WIN = tune([523, 659, 784, 1047], 0.1);
export const RECORD = tune([523, 659, 784, 1047, 784, 1047, 1319], 0.09);
export const LOSS = tune([392, 330, 262], 0.17);
export const DRAW = tune([440, 440], 0.16);
/** A friend has come, or wants to play again. */
export const KNOCK = tune([659, 880], 0.12);
export const TICK: Sound = [{ frequency: 880, volume: 0.35, release: 0.04 }];
/** A saw wave, because a phone's speaker plays only the overtones of such a low note. */
export const REFUSED: Sound = [
  { frequency: 180, wave: "saw", volume: 0.8, release: 0.07, lowPass: 1500 },
  { frequency: 150, wave: "saw", volume: 0.8, release: 0.1, lowPass: 1500, after: 0.09 },
];
