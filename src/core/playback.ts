/** Runs a timeline in time: it plays, pauses, steps and seeks. It draws nothing and makes no sound. */
import { signal } from "@preact/signals";
import { StepClock } from "./clock.ts";
import type { Position, Timeline } from "./timeline.ts";

export interface Pacing<Setup, View> {
  /** The speeds on offer, rising. One of them is 1. */
  readonly speeds: readonly number[];
  /** How long the move that led to `position` is watched at speed 1, before the next is made. */
  durationMs(position: Position<View>, timeline: Timeline<Setup, View>): number;
}

export interface Shown<View> extends Position<View> {
  /** What was shown before, if this was played into. A still that was jumped to has none. */
  readonly before?: Position<View>;
}

export class Playback<Setup = unknown, View = unknown> {
  readonly timeline: Timeline<Setup, View>;
  readonly #pacing: Pacing<Setup, View>;
  readonly #clock = new StepClock();
  readonly #playing = signal(false);
  readonly #speed = signal(1);
  readonly #shown;

  constructor(timeline: Timeline<Setup, View>, pacing: Pacing<Setup, View>) {
    this.timeline = timeline;
    this.#pacing = pacing;
    this.#shown = signal<Shown<View>>(timeline.at(0));
    this.#clock.reset(1);
  }

  get shown(): Shown<View> {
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

  /** How much of its time the move on show has had, from 0 to 1. */
  get progress(): number {
    return this.shown.before ? this.#clock.progress : 1;
  }

  /** A pause lets the move under way finish. */
  get moving(): boolean {
    return this.playing || this.progress < 1;
  }

  /** How long the move on show lasts at the present speed. */
  get durationMs(): number {
    return this.#pacing.durationMs(this.shown, this.timeline) / this.speed;
  }

  /** At the end it starts over. The first position gets its time before the first move. */
  play(): void {
    if (this.atEnd) this.seek(0);
    if (this.shown.step === 0) this.#clock.reset();
    this.#playing.value = !this.atEnd;
  }

  pause(): void {
    this.#playing.value = false;
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  /** Plays one move out, and stops. */
  stepForward(): void {
    this.pause();
    if (this.atEnd) return;
    this.#clock.reset();
    this.#playOut(1);
  }

  /** Shows a position at once, and stops. */
  seek(position: number): void {
    this.pause();
    this.#clock.reset(1);
    this.#shown.value = this.timeline.at(position);
  }

  /** Moves a notch up or down, as far as there is one. */
  shiftSpeed(notches: 1 | -1): void {
    const { speeds } = this.#pacing;
    this.#speed.value = speeds[speeds.indexOf(this.speed) + notches] ?? this.speed;
  }

  /** After the fastest comes the slowest. */
  cycleSpeed(): void {
    const { speeds } = this.#pacing;
    this.#speed.value = speeds[(speeds.indexOf(this.speed) + 1) % speeds.length];
  }

  /** Lets time pass, and says whether more is needed. */
  advance(elapsedMs: number): boolean {
    if (!this.moving) return false;

    const due = this.#clock.advance(elapsedMs, 1000 / this.durationMs);
    if (due > 0 && this.playing) this.#playOut(due);
    else if (due > 0) this.#clock.reset(1);
    return this.moving;
  }

  #playOut(moves: number): void {
    // Only one still back is kept, or a long replay would hold every one of them.
    const { before: _, ...before } = this.shown;
    this.#shown.value = { ...this.timeline.at(before.step + moves), before };
    if (this.atEnd) this.pause();
  }
}
