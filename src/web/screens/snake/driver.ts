/** Plays a match in real time: it waits, runs, pauses and counts down. */
import { signal } from "@preact/signals";
import { RESIGN } from "../../../core/notation.ts";
import type { Direction, SnakeSetup } from "../../../games/snake/board.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { StepClock } from "../../kit/clock.ts";
import type { Session } from "../../kit/session.ts";
import type { Moment } from "./drawing/scene.ts";
import { reportCount, reportPause, reportStart, reportStep } from "./feedback.ts";
import { STEPS_PER_SECOND } from "./plan.ts";
import { Turns } from "./turns.ts";

export type Phase = "waiting" | "running" | "paused" | "counting" | "over";

const COUNT_FROM = 3;
const COUNTS_PER_SECOND = 2;

export class Driver {
  readonly #session: Session<SnakeSetup, SnakeView>;
  readonly #phase = signal<Phase>("waiting");
  readonly #count = signal(COUNT_FROM);
  readonly #turns = new Turns();
  readonly #steps = new StepClock();
  readonly #counts = new StepClock();

  constructor(session: Session<SnakeSetup, SnakeView>) {
    this.#session = session;
    this.#takeUpMatch();
  }

  get phase(): Phase {
    return this.view.outcome ? "over" : this.#phase.value;
  }

  /** The number showing while it counts down. */
  get count(): number {
    return this.#count.value;
  }

  get view(): SnakeView {
    return this.#session.view(0);
  }

  /** The way that the snake will be going after the turns already asked for. */
  get heading(): Direction {
    return this.#turns.finalHeading(this.view.direction);
  }

  steer(turn: Direction): void {
    this.go();
    // Nothing moves during the countdown, so the player may change their mind.
    if (this.phase === "counting") this.#turns.clear();
    this.#turns.add(turn, this.view.direction);
  }

  /** Starts a new game at once, and a paused one after a countdown. */
  go(): void {
    if (this.phase === "waiting") {
      this.#run();
    } else if (this.phase === "paused") {
      this.#counts.reset();
      this.#count.value = COUNT_FROM;
      this.#phase.value = "counting";
      reportCount(COUNT_FROM);
    }
  }

  get playing(): boolean {
    return this.phase === "running" || this.phase === "counting";
  }

  pause(): void {
    if (!this.playing) return;
    this.#turns.clear();
    this.#phase.value = "paused";
    reportPause();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.go();
  }

  restart(): void {
    // Resigning lets the apples of an abandoned game count for the record.
    if (this.view.score > 0 && !this.view.outcome) this.#session.play(RESIGN, 0);
    this.#session.restart();
    this.#takeUpMatch();
  }

  /** Lets time pass, and says what to draw. */
  advance(elapsedMs: number): Moment {
    if (this.phase === "counting") {
      this.#countDown(this.#counts.advance(elapsedMs, COUNTS_PER_SECOND));
    } else if (this.phase === "running") {
      const due = this.#steps.advance(elapsedMs, STEPS_PER_SECOND);
      for (let step = 0; step < due && !this.view.outcome; step++) this.#step();
    }

    const { view, playing } = this;
    return { view, playing, progress: view.outcome ? 1 : this.#steps.progress };
  }

  #takeUpMatch(): void {
    this.#turns.clear();
    // With the last step complete, the next falls due as soon as the game runs.
    this.#steps.reset(1);
    this.#phase.value = this.view.steps === 0 ? "waiting" : "paused";
  }

  #run(): void {
    this.#phase.value = "running";
    reportStart(this.view);
  }

  #countDown(counts: number): void {
    if (counts === 0) return;
    this.#count.value -= counts;
    if (this.count > 0) reportCount(this.count);
    else this.#run();
  }

  #step(): void {
    const before = this.view;
    this.#session.play(this.#turns.take(before.direction), 0);
    reportStep(before, this.view);
  }
}
