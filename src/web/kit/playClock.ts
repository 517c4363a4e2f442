/** The time of a game that moves by itself: it waits, runs, pauses, and counts down to go on. */
import { signal } from "@preact/signals";
import { announce } from "./announce.ts";
import { StepClock } from "./clock.ts";
import { TICK } from "./commonSounds.ts";
import { playSound, type Sound } from "./sound.ts";

export type Phase = "waiting" | "running" | "paused" | "counting";

const COUNT_FROM = 3;
const COUNTS_PER_SECOND = 2;

const START: Sound = [{ frequency: 660, volume: 0.45, jump: 330, jumpAfter: 0.06, release: 0.16 }];
const PAUSE: Sound = [{ frequency: 660, volume: 0.4, jump: -220, jumpAfter: 0.06, release: 0.16 }];

export class PlayClock {
  readonly #describe: (phase: "running" | "paused") => string;
  readonly #phase = signal<Phase>("waiting");
  readonly #count = signal(COUNT_FROM);
  readonly #steps = new StepClock();
  readonly #counts = new StepClock();

  /** `describe` gives what a screen reader says when the game runs or pauses. */
  constructor(describe: (phase: "running" | "paused") => string) {
    this.#describe = describe;
  }

  get phase(): Phase {
    return this.#phase.value;
  }

  /** The number that shows during the countdown. */
  get count(): number {
    return this.#count.value;
  }

  /** How far the latest step has come on the screen, from 0 to 1. */
  get progress(): number {
    return this.#steps.progress;
  }

  /** For another match. Its first step falls due as soon as it runs. */
  reset(phase: "waiting" | "paused"): void {
    this.#steps.reset(1);
    this.#phase.value = phase;
  }

  run(): void {
    this.#phase.value = "running";
    playSound(START);
    announce(this.#describe("running"));
  }

  pause(): void {
    this.#phase.value = "paused";
    playSound(PAUSE);
    announce(this.#describe("paused"));
  }

  countDown(): void {
    this.#counts.reset();
    this.#phase.value = "counting";
    this.#showCount(COUNT_FROM);
  }

  /** Lets time pass, and gives the number of steps that fell due in it. */
  advance(elapsedMs: number, stepsPerSecond: number): number {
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
