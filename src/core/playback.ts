/** Shows steps one after another in time: it plays, pauses and seeks. It draws nothing. */
import type { Timeline } from "./timeline.ts";

/** A match's `Timeline`, or the steps of a lesson. */
export interface Steps {
  /** The last step. It is `Infinity` while that is not yet known. */
  readonly length: number;
  /** A step beyond either end gives that end. */
  at(step: number): { readonly step: number };
}

type StepOf<Source extends Steps> = ReturnType<Source["at"]>;

export type Shown<Source extends Steps> = StepOf<Source> & {
  /** What was shown before. A step that was jumped to has none. */
  readonly before?: StepOf<Source>;
};

export interface Pacing<Source extends Steps = Timeline> {
  /** The speeds on offer, rising. One of them is 1. */
  readonly speeds: readonly number[];
  /** How long a step is shown at speed 1. */
  durationMs(shown: StepOf<Source>, timeline: Source): number;
}

/** Faster than this, a turn's animation would be cut short by the next. */
export const TURN_SPEEDS = [0.5, 1, 2, 4];
export const REAL_TIME_SPEEDS = [...TURN_SPEEDS, 16, 64, 256];

/** Holds a value that changes. The page passes `signal`, so that whatever reads it is redrawn. */
type MakeBox = <Value>(value: Value) => { value: Value };

export class Playback<Source extends Steps = Timeline> {
  readonly timeline: Source;
  readonly #pacing: Pacing<Source>;
  readonly #shown: { value: Shown<Source> };
  readonly #playing: { value: boolean };
  readonly #speed: { value: number };
  /** How much of its time the step on show has had, from 0 to 1. */
  readonly #timeSpent: { value: number };

  constructor(timeline: Source, pacing: Pacing<Source>, box: MakeBox = (value) => ({ value })) {
    this.timeline = timeline;
    this.#pacing = pacing;
    this.#shown = box(this.#at(0));
    this.#playing = box(false);
    this.#speed = box(1);
    this.#timeSpent = box(1);
  }

  get shown(): Shown<Source> {
    return this.#shown.value;
  }

  get playing(): boolean {
    return this.#playing.value;
  }

  get speed(): number {
    return this.#speed.value;
  }

  get atEnd(): boolean {
    return this.shown.step === this.timeline.length;
  }

  /** How far the step on show is animated, from 0 to 1. One that was jumped to is not animated. */
  get progress(): number {
    return this.shown.before ? this.#timeSpent.value : 1;
  }

  /** A pause lets the step under way finish. */
  get moving(): boolean {
    return this.playing || this.progress < 1;
  }

  /** How long the step on show lasts at the present speed. */
  get durationMs(): number {
    return this.#pacing.durationMs(this.shown, this.timeline) / this.speed;
  }

  get msToNextStep(): number {
    return (1 - this.#timeSpent.value) * this.durationMs;
  }

  /** At the end it starts over. The start is shown for a while before the first step. */
  play(): void {
    if (this.atEnd) this.seek(0);
    if (this.shown.step === 0) this.#timeSpent.value = 0;
    this.#playing.value = !this.atEnd;
  }

  pause(): void {
    this.#playing.value = false;
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  /** Animates one step, and stops. */
  stepForward(): void {
    this.pause();
    if (this.atEnd) return;
    this.#timeSpent.value = 0;
    this.#goForward(1);
  }

  /** Shows a step at once, and stops. */
  seek(step: number): void {
    this.pause();
    this.#timeSpent.value = 1;
    this.#shown.value = this.#at(step);
  }

  /** Takes the next speed up or down, if there is one. */
  shiftSpeed(way: 1 | -1): void {
    const { speeds } = this.#pacing;
    this.#speed.value = speeds[speeds.indexOf(this.speed) + way] ?? this.speed;
  }

  /** After the fastest comes the slowest. */
  cycleSpeed(): void {
    const { speeds } = this.#pacing;
    this.#speed.value = speeds[(speeds.indexOf(this.speed) + 1) % speeds.length];
  }

  /** Lets time pass, and says whether more is needed. */
  advance(elapsedMs: number): boolean {
    if (!this.moving) return false;

    const timeSpent = this.#timeSpent.value + elapsedMs / this.durationMs;
    const stepsDue = this.playing ? Math.floor(timeSpent) : 0;
    this.#timeSpent.value = Math.min(1, timeSpent - stepsDue);
    if (stepsDue > 0) this.#goForward(stepsDue);
    return this.moving;
  }

  #at(step: number): Shown<Source> {
    return this.timeline.at(step) as Shown<Source>;
  }

  #goForward(steps: number): void {
    // Only one step back is kept, or a long replay would hold every one of them.
    const { before: _, ...before } = this.shown;
    this.#shown.value = { ...this.#at(this.shown.step + steps), before } as Shown<Source>;
    if (this.atEnd) this.pause();
  }
}
