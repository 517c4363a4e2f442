/** Drives a game that moves by itself: it waits, runs, pauses, and counts down to go on. */
import { signal } from "@preact/signals";
import { frameMessages } from "../../messages/frame.ts";
import { announce } from "../kit/announce.ts";
import { StepClock } from "../kit/clock.ts";
import { TICK } from "../kit/commonSounds.ts";
import { inLanguage } from "../kit/settings.ts";
import { playSound, type Sound } from "../kit/sound.ts";
import type { Session } from "./session.ts";

export type Phase = "waiting" | "running" | "paused" | "counting" | "over";

const COUNT_FROM = 3;
const COUNTS_PER_SECOND = 2;

const START: Sound = [{ frequency: 660, volume: 0.45, jump: 330, jumpAfter: 0.06, release: 0.16 }];
const PAUSE: Sound = [{ frequency: 660, volume: 0.4, jump: -220, jumpAfter: 0.06, release: 0.16 }];

export abstract class RealTimeDriver<Setup = unknown, View = unknown> {
  protected readonly session: Session<Setup, View>;
  readonly #phase = signal<Phase>("waiting");
  readonly #count = signal(COUNT_FROM);
  readonly #steps = new StepClock();
  readonly #counts = new StepClock();
  #matchKey: number | undefined;

  constructor(session: Session<Setup, View>) {
    this.session = session;
  }

  /** Starts the game, or goes on after a pause. */
  abstract go(): void;
  /** Forgets the last match, and says how the session's present one begins. */
  protected abstract startAfresh(): "waiting" | "paused";
  /** What a screen reader says as the game begins to run. */
  protected abstract describe(): string;

  get phase(): Phase {
    return this.#phase.value;
  }

  get playing(): boolean {
    return this.phase === "running" || this.phase === "counting";
  }

  /** The number that shows during the countdown. */
  get count(): number {
    return this.#count.value;
  }

  pause(): void {
    this.#phase.value = "paused";
    playSound(PAUSE);
    announce(inLanguage(frameMessages).paused);
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.go();
  }

  /** Starts afresh if the session has another match: after a restart, or from another tab. */
  followSession(): void {
    if (this.#matchKey === this.session.matchKey) return;
    this.#matchKey = this.session.matchKey;
    this.#phase.value = this.startAfresh();
    // Its first step falls due as soon as it runs.
    this.#steps.reset(1);
  }

  /** How far the latest step has come on the screen, from 0 to 1. */
  protected get progress(): number {
    return this.#steps.progress;
  }

  protected run(): void {
    this.#phase.value = "running";
    playSound(START);
    announce(this.describe());
  }

  protected end(): void {
    this.#phase.value = "over";
  }

  protected countDown(): void {
    this.#counts.reset();
    this.#phase.value = "counting";
    this.#showCount(COUNT_FROM);
  }

  /** Lets time pass, and gives the number of steps that fell due in it. */
  protected stepsDueIn(elapsedMs: number, stepsPerSecond: number): number {
    if (this.phase === "running") return this.#steps.advance(elapsedMs, stepsPerSecond);
    if (this.phase !== "counting") return 0;

    const count = this.count - this.#counts.advance(elapsedMs, COUNTS_PER_SECOND);
    if (count <= 0) this.run();
    else if (count < this.count) this.#showCount(count);
    return 0;
  }

  #showCount(count: number): void {
    this.#count.value = count;
    playSound(TICK);
    announce(String(count));
  }
}
