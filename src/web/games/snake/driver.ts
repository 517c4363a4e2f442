/** Plays a match in real time, for the player or for the autopilot. */

import { signal } from "@preact/signals";
import type { Direction } from "../../../core/grid.ts";
import { TurnQueue } from "../../../core/turnQueue.ts";
import type { SnakeSetup } from "../../../games/snake/board.ts";
import { snake } from "../../../games/snake/game.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { GENTLE_SPEED, speedOf, stepsPerSecond } from "../../../games/snake/speeds.ts";
import { snakeMessages } from "../../../messages/games/snake/play.ts";
import { announce } from "../../kit/announce.ts";
import { showNotice } from "../../kit/notices.ts";
import { inLanguage } from "../../kit/settings.ts";
import { isAsChosen } from "../../play/choices.ts";
import { type Phase, RealTimeDriver } from "../../play/realTimeDriver.ts";
import type { Session } from "../../play/session.ts";
import { Autopilot } from "./autopilot.ts";
import { describeApple } from "./descriptions.ts";
import type { BoardFrame } from "./drawing/painter.ts";
import { reportPilotedSteps, reportStep } from "./feedback.ts";
import { ghostOf, keepRecordRun, recordRunIn, type SnakeMatch, startRaceAgainst } from "./ghost.ts";
import { options } from "./options.ts";

/** The autopilot may think for this share of the time. A slow device lowers its pace instead. */
const THINKING_SHARE = 0.12;

export class Driver extends RealTimeDriver<SnakeSetup, SnakeView> {
  readonly #turns = new TurnQueue();
  readonly #autopilot = signal<Autopilot | null>(null);
  readonly #isConfirmingPilot = signal(false);
  #ghostAfter: ((steps: number) => SnakeView) | null = null;
  #hasRecordRun = false;

  constructor(session: Session<SnakeSetup, SnakeView>) {
    super(session);
    session.onRecord = (match) => {
      keepRecordRun(match);
      this.#hasRecordRun = true;
    };
    this.followSession();
  }

  /** Set in a challenge. */
  get toBeat(): number | undefined {
    return this.session.plan.toBeat;
  }

  /** The apples to eat, in a daily puzzle. */
  get goal(): number | undefined {
    return this.session.plan.puzzle?.goal;
  }

  /** A challenge or a puzzle has no autopilot and no ghost. */
  get allowsHelp(): boolean {
    return this.session.plan.allowsHelp === true;
  }

  /** The first try at a puzzle cannot be restarted. */
  get mustFinish(): boolean {
    return this.session.plan.mustBeFinished?.() === true;
  }

  override get phase(): Phase {
    return this.view.outcome ? "over" : super.phase;
  }

  get match(): SnakeMatch {
    return this.session.match;
  }

  get view(): SnakeView {
    return this.session.view(0);
  }

  /** The way that the snake will be going after the turns already asked for. */
  get heading(): Direction {
    return this.#turns.finalHeading(this.view.direction);
  }

  get piloted(): boolean {
    return this.#autopilot.value !== null;
  }

  /** The player has asked for the autopilot once, and must ask again to get it. */
  get isConfirmingPilot(): boolean {
    return this.#isConfirmingPilot.value;
  }

  /** Whether the autopilot's next step would cost a chance of a record, or a dropped match. */
  get hasSomethingToLose(): boolean {
    if (this.view.steps === 0) return this.session.bringBack !== null;
    return !this.match.meta.assisted;
  }

  get canRace(): boolean {
    return this.#hasRecordRun && this.allowsHelp;
  }

  get ghost(): SnakeView | undefined {
    return this.#ghostAfter?.(this.view.steps);
  }

  /** A turn takes the snake back from the autopilot. */
  steer(turn: Direction): void {
    if (this.piloted) this.switchControl();
    this.go();
    // Nothing moves during the countdown, so the player may change their mind.
    if (this.phase === "counting") this.#turns.clear();
    this.#turns.add(turn, this.view.direction);
  }

  /** Starts a new game at once. A paused one goes on after a countdown. */
  go(): void {
    this.#isConfirmingPilot.value = false;
    if (this.phase === "waiting") this.run();
    else if (this.phase === "paused") this.#resume();
  }

  override pause(): void {
    if (!this.playing) return;
    this.#turns.clear();
    super.pause();
  }

  /** Hands the snake to the autopilot, or takes it back. A stray press at most pauses the game. */
  switchControl(): void {
    if (this.phase === "over" || !this.allowsHelp) return;

    const mustConfirm = !this.piloted && this.hasSomethingToLose && !this.isConfirmingPilot;
    this.#isConfirmingPilot.value = mustConfirm;
    if (mustConfirm) {
      this.pause();
      announce(inLanguage(snakeMessages).confirmPilot);
      return;
    }

    this.#turns.clear();
    this.#autopilot.value = this.piloted ? null : new Autopilot(options.value.pilot);
    this.#resume();
  }

  /** After a race comes another, unless the options now ask for a different game. */
  restart(race = this.#ghostAfter !== null && isAsChosen(snake, this.match)): void {
    const record = race ? recordRunIn(this.session.category) : undefined;
    this.session.restart(record && startRaceAgainst(record));
    this.followSession();
  }

  /** Lets time pass, and says what to draw. */
  advance(elapsedMs: number): BoardFrame {
    this.followSession();
    const autopilot = this.#chosenAutopilot();
    if (autopilot) this.#stepForPilot(autopilot, elapsedMs);
    else this.#stepForPlayer(elapsedMs);

    const { view, playing, ghost } = this;
    if (view.outcome) return { view, playing, ghost, progress: 1 };
    const route = this.#autopilot.value?.route;
    return { view, playing, ghost, route, progress: this.progress };
  }

  protected startAfresh(): "waiting" | "paused" {
    const record = recordRunIn(this.session.category);
    const { meta, seed } = this.match;
    this.#hasRecordRun = record !== undefined;
    // Another tab may since have set a record on another seed.
    this.#ghostAfter = meta.race && record?.seed === seed ? ghostOf(record) : null;

    this.#autopilot.value = null;
    this.#isConfirmingPilot.value = false;
    this.#turns.clear();
    return this.view.steps === 0 ? "waiting" : "paused";
  }

  #resume(): void {
    if (this.piloted && !this.hasSomethingToLose) this.run();
    else this.countDown();
  }

  protected describe(): string {
    return this.piloted ? inLanguage(snakeMessages).handedOver : describeApple(this.view);
  }

  /** The pilot can be changed while it steers. */
  #chosenAutopilot(): Autopilot | null {
    const { pilot } = options.value;
    const current = this.#autopilot.value;
    if (current && current.name !== pilot) this.#autopilot.value = new Autopilot(pilot);
    return this.#autopilot.value;
  }

  #stepForPlayer(elapsedMs: number): void {
    const chosen = stepsPerSecond(speedOf(this.match), this.view.score);
    // A puzzle counts steps, so it leaves time to think.
    const speed = this.goal === undefined ? chosen : Math.min(chosen, GENTLE_SPEED);
    const due = this.stepsDueIn(elapsedMs, speed);
    for (let step = 0; step < due && this.#isStillRunning(); step++) {
      const before = this.view;
      this.session.play(this.#turns.take(before.direction));
      reportStep(before, this.view);
    }
  }

  #stepForPilot(autopilot: Autopilot, elapsedMs: number): void {
    const before = this.view;
    const due = this.stepsDueIn(elapsedMs, options.value.pace);
    if (due === 0 || before.outcome) return;

    this.session.markAssisted();
    const deadline = performance.now() + elapsedMs * THINKING_SHARE;
    for (let step = 0; step < due && this.#isStillRunning(); step++) {
      this.session.play(autopilot.steer(this.view));
      if (performance.now() > deadline) break;
    }
    reportPilotedSteps(before, this.view);

    if (autopilot.isLost(this.view)) {
      this.#autopilot.value = null;
      this.pause();
      showNotice(() => inLanguage(snakeMessages).pilotLost);
    }
  }

  /** Any step may end the match, or show that another tab has taken it. */
  #isStillRunning(): boolean {
    this.followSession();
    return this.phase === "running";
  }
}
