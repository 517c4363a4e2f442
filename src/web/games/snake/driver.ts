/** Plays a match in real time: it waits, runs, pauses and counts down, for a player or a pilot. */

import { signal } from "@preact/signals";
import { StepClock } from "../../../core/clock.ts";
import { RESIGN } from "../../../core/notation.ts";
import type { Direction, SnakeSetup } from "../../../games/snake/board.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { speedOf, stepsPerSecond } from "../../../games/snake/speeds.ts";
import { Turns } from "../../../games/snake/turns.ts";
import type { Session } from "../../play/session.ts";
import { Autopilot } from "./autopilot.ts";
import type { Moment } from "./drawing/scene.ts";
import {
  reportCount,
  reportHandOver,
  reportLostPilot,
  reportPause,
  reportPilotedSteps,
  reportStart,
  reportStep,
} from "./feedback.ts";
import { Ghost } from "./ghost.ts";
import { options } from "./options.ts";
import type { SnakeMatch } from "./recordRuns.ts";
import { keepRecordRun, recordRunIn, startRaceAgainst } from "./recordRuns.ts";

export type Phase = "waiting" | "running" | "paused" | "counting" | "over";

const COUNT_FROM = 3;
const COUNTS_PER_SECOND = 2;
/** The autopilot may think for this share of the time. A slow device lowers its pace instead. */
const THINKING_SHARE = 0.12;

export class Driver {
  /** Set in a challenge, which has one board, no autopilot and no ghost. */
  readonly toBeat: number | undefined;
  readonly #session: Session<SnakeSetup, SnakeView>;
  readonly #phase = signal<Phase>("waiting");
  readonly #count = signal(COUNT_FROM);
  readonly #autopilot = signal<Autopilot | null>(null);
  readonly #turns = new Turns();
  readonly #steps = new StepClock();
  readonly #counts = new StepClock();
  #ghost: Ghost | null = null;
  #hasRival = false;

  #matchKey: number | undefined;

  constructor(session: Session<SnakeSetup, SnakeView>) {
    this.#session = session;
    this.toBeat = session.plan.toBeat;
    this.followSession();
  }

  get inChallenge(): boolean {
    return this.toBeat !== undefined;
  }

  get phase(): Phase {
    return this.view.outcome ? "over" : this.#phase.value;
  }

  get playing(): boolean {
    return this.phase === "running" || this.phase === "counting";
  }

  /** The number showing while it counts down. */
  get count(): number {
    return this.#count.value;
  }

  get match(): SnakeMatch {
    return this.#session.match;
  }

  get view(): SnakeView {
    return this.#session.view(0);
  }

  /** The way that the snake will be going after the turns already asked for. */
  get heading(): Direction {
    return this.#turns.finalHeading(this.view.direction);
  }

  get piloted(): boolean {
    return this.#autopilot.value !== null;
  }

  /** Whether there is a record's run to race. */
  get hasRival(): boolean {
    return this.#hasRival;
  }

  get racing(): boolean {
    return this.#ghost !== null;
  }

  get ghost(): SnakeView | undefined {
    return this.#ghost?.after(this.view.steps);
  }

  /** A turn takes the snake back from the autopilot. */
  steer(turn: Direction): void {
    if (this.piloted) this.switchControl();
    this.go();
    // Nothing moves during the countdown, so the player may change their mind.
    if (this.phase === "counting") this.#turns.clear();
    this.#turns.add(turn, this.view.direction);
  }

  /** Starts a new game at once. A paused one goes on after a countdown, which a pilot can skip. */
  go(): void {
    if (this.phase === "waiting") this.#run();
    else if (this.phase === "paused" && this.piloted) this.#run();
    else if (this.phase === "paused") this.#startCountdown();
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

  /** Hands the snake over to the autopilot, or takes it back. */
  switchControl(): void {
    if (this.phase === "over" || this.inChallenge) return;
    this.#turns.clear();

    if (this.piloted) {
      this.#autopilot.value = null;
      this.#startCountdown();
    } else {
      this.#session.markAssisted();
      this.#autopilot.value = new Autopilot(options.value.pilot);
      this.#phase.value = "running";
      reportHandOver();
    }
  }

  /** After a race comes another, for as long as there is a record to race. */
  restart(race = this.racing): void {
    // Resigning lets the apples of an abandoned game count for the record.
    if (this.view.score > 0 && !this.view.outcome) this.#play(RESIGN);

    const rival = race ? this.#rival() : undefined;
    this.#session.restart(rival && startRaceAgainst(rival));
    this.followSession();
  }

  /** Lets time pass, and says what to draw. */
  advance(elapsedMs: number): Moment {
    this.followSession();
    const autopilot = this.#chosenAutopilot();
    if (this.phase === "counting") this.#countDown(elapsedMs);
    else if (this.phase === "running" && autopilot) this.#fly(autopilot, elapsedMs);
    else if (this.phase === "running") this.#crawl(elapsedMs);

    const { view, playing, ghost } = this;
    if (view.outcome) return { view, playing, ghost, progress: 1 };
    const route = this.#autopilot.value?.route;
    return { view, playing, ghost, route, progress: this.#steps.progress };
  }

  /** The record of the board on the screen, whatever the options have since become. */
  #rival(): SnakeMatch | undefined {
    return this.inChallenge ? undefined : recordRunIn(this.#session.category);
  }

  /** Starts afresh if the session has another match: after a restart, or from another tab. */
  followSession(): void {
    if (this.#matchKey === this.#session.matchKey) return;
    this.#matchKey = this.#session.matchKey;

    const rival = this.#rival();
    const { meta, seed } = this.match;
    this.#hasRival = rival !== undefined;
    // Another tab may since have set a record on another seed.
    this.#ghost = meta.race && rival?.seed === seed ? new Ghost(rival) : null;

    this.#autopilot.value = null;
    this.#turns.clear();
    // With the last step complete, the next falls due as soon as the game runs.
    this.#steps.reset(1);
    this.#phase.value = this.view.steps === 0 ? "waiting" : "paused";
  }

  /** The pilot can be changed in mid-flight. */
  #chosenAutopilot(): Autopilot | null {
    const { pilot } = options.value;
    const flying = this.#autopilot.value;
    if (flying && flying.name !== pilot) this.#autopilot.value = new Autopilot(pilot);
    return this.#autopilot.value;
  }

  #run(): void {
    this.#phase.value = "running";
    reportStart(this.view);
  }

  #startCountdown(): void {
    this.#counts.reset();
    this.#count.value = COUNT_FROM;
    this.#phase.value = "counting";
    reportCount(COUNT_FROM);
  }

  #countDown(elapsedMs: number): void {
    const counts = this.#counts.advance(elapsedMs, COUNTS_PER_SECOND);
    if (counts === 0) return;
    this.#count.value -= counts;
    if (this.count > 0) reportCount(this.count);
    else this.#run();
  }

  #crawl(elapsedMs: number): void {
    const speed = stepsPerSecond(speedOf(this.match), this.view.score);
    const due = this.#steps.advance(elapsedMs, speed);
    for (let step = 0; step < due && !this.view.outcome; step++) {
      const before = this.view;
      this.#play(this.#turns.take(before.direction));
      reportStep(before, this.view);
    }
  }

  #fly(autopilot: Autopilot, elapsedMs: number): void {
    const before = this.view;
    const due = this.#steps.advance(elapsedMs, options.value.pace);
    const deadline = performance.now() + elapsedMs * THINKING_SHARE;
    for (let step = 0; step < due && !this.view.outcome; step++) {
      this.#play(autopilot.steer(this.view));
      if (performance.now() > deadline) break;
    }
    reportPilotedSteps(before, this.view);

    if (autopilot.isLost(this.view)) {
      this.#autopilot.value = null;
      this.#phase.value = "paused";
      reportLostPilot();
    }
  }

  #play(move: string): void {
    this.#session.play(move, 0);
    if (this.#session.comparison?.verdict !== "record") return;
    keepRecordRun(this.match);
    this.#hasRival = true;
  }
}
