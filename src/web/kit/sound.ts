/** Sounds are synthesised from a few numbers. They overlap, and play never waits for one. */
import { settings } from "./settings.ts";

const WAVES = ["sine", "triangle", "saw", "buzz", "noise", "square"] as const;

/** Times are in seconds and pitches in hertz. */
export interface Tone {
  readonly frequency: number;
  readonly wave?: (typeof WAVES)[number];
  /** 1 is normal. */
  readonly volume?: number;
  readonly attack?: number;
  readonly sustain?: number;
  readonly release?: number;
  /** Each unit bends the pitch by 500 Hz a second. */
  readonly slide?: number;
  /** Added to the pitch after `jumpAfter`. */
  readonly jump?: number;
  readonly jumpAfter?: number;
  /** From 0, a pure tone, to about 5, a hiss. */
  readonly roughness?: number;
  /** How many times a second the pitch wobbles. */
  readonly wobble?: number;
  /** Softens what lies above this pitch. */
  readonly lowPass?: number;
  /** Silence before the tone: several tones make a tune. */
  readonly after?: number;
}

/** Define a sound once, at the top of a module: its samples are kept by identity. */
export type Sound = readonly Tone[];

type Synthesiser = typeof import("zzfx").ZZFX;

const SAMPLE_RATE = 44_100;
/** ZzFX applies its master volume both when building and when playing. */
const MAKE_UP_GAIN = 3;

let synthesiser: Synthesiser | undefined;
const mixed = new WeakMap<Sound, number[]>();

/** Browsers allow audio only after a gesture, and suspend it again when the app is switched. */
export function startSoundOnGesture(): void {
  for (const type of ["pointerdown", "pointerup", "keydown"])
    addEventListener(type, wakeSound, true);
  document.addEventListener("visibilitychange", () => {
    if (synthesiser && !document.hidden) wakeSound();
  });
}

export async function wakeSound(): Promise<void> {
  if (!settings.value.sound) return;
  try {
    // Importing ZzFX opens the audio context, which is why it waits until now.
    synthesiser ??= (await import("zzfx")).ZZFX;
    if (synthesiser.audioContext.state !== "running") await synthesiser.audioContext.resume();
  } catch {
    // A device without audio plays in silence.
  }
}

/** A `pitch` of 2 plays the sound an octave higher. */
export function playSound(sound: Sound, pitch = 1): void {
  const { sound: isOn, volume } = settings.value;
  if (!isOn || volume === 0 || synthesiser?.audioContext.state !== "running") return;

  const samples = mixed.get(sound) ?? mix(synthesiser, sound);
  mixed.set(sound, samples);
  // Squaring makes the slider feel even to the ear.
  synthesiser.playSamples([samples], volume * volume * MAKE_UP_GAIN, pitch);
}

function mix(zzfx: Synthesiser, sound: Sound): number[] {
  const samples: number[] = [];
  for (const tone of sound) {
    const start = Math.round((tone.after ?? 0) * SAMPLE_RATE);
    const built = zzfx.buildSamples(...zzfxParameters(tone));
    while (samples.length < start + built.length) samples.push(0);
    for (const [index, sample] of built.entries()) samples[start + index] += sample;
  }
  return samples;
}

/** ZzFX takes 21 numbers by position. */
function zzfxParameters(tone: Tone): (number | undefined)[] {
  return Object.assign([], {
    0: tone.volume,
    1: 0,
    2: tone.frequency,
    3: tone.attack,
    4: tone.sustain,
    5: tone.release,
    6: WAVES.indexOf(tone.wave ?? "sine"),
    8: tone.slide,
    10: tone.jump,
    11: tone.jumpAfter,
    13: tone.roughness,
    14: tone.wobble,
    20: tone.lowPass && -tone.lowPass / 2,
  });
}
