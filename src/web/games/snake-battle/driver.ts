/** Plays round after round in real time, for any mix of people and bots. */

import { batch, signal } from "@preact/signals";
import type { Seat } from "../../../core/game.ts";
import type { Direction } from "../../../core/grid.ts";
import { peopleAmong } from "../../../core/players.ts";
import { TurnQueue } from "../../../core/turnQueue.ts";
import { speedOf } from "../../../games/snake-battle/description.ts";
import type { SnakeBattleView } from "../../../games/snake-battle/rules.ts";
import type { SnakeBattleSetup } from "../../../games/snake-battle/setup.ts";
import { describeSnakes } from "../../../messages/games/snake-battle/board.ts";
import { language } from "../../kit/settings.ts";
import { RealTimeDriver } from "../../play/realTimeDriver.ts";
import type { Session } from "../../play/session.ts";
import { firstHeading } from "./drawing/bodies.ts";
import type { BoardFrame } from "./drawing/painter.ts";
import { reportTurn } from "./feedback.ts";
import { MatchSet } from "./sets.ts";
import { type AskBot, ThinkingBot } from "./thinkingBot.ts";

export type BattleSession = Session<SnakeBattleSetup, SnakeBattleView>;

const SKIPPED_TURNS_A_FRAME = 25;

export class Driver extends RealTimeDriver<SnakeBattleSetup, SnakeBattleView> {
  readonly set: MatchSet;
  readonly #ask: AskBot;
  /** By seat: the first move, which may go any way. */
  readonly #firstMoves = signal<Readonly<Record<Seat, Direction>>>({});
  #queues: TurnQueue[] = [];
  #bots = new Map<Seat, ThinkingBot>();
  /** The latest turn whose time is up. It is still the view's turn while a bot is awaited. */
  #dueTurn = -1;
  #isSkipping = false;
  #reported: SnakeBattleView;

  constructor(session: BattleSession, ask: AskBot) {
    super(session);
    this.set = new MatchSet(session);
    this.#ask = ask;
    this.#reported = session.view();
    this.followSession();
  }

  /** Before the first turn, each snake faces the way that its player has chosen. */
  get view(): SnakeBattleView {
    const view = this.session.view();
    if (view.turn > 0) return view;
    const firstMoves = this.#firstMoves.value;
    const snakes = view.snakes.map((snake, seat) => ({
      ...snake,
      direction: firstMoves[seat] ?? null,
    }));
    return { ...view, snakes };
  }

  /** Their seats. */
  get people(): Seat[] {
    return peopleAmong(this.session.players);
  }

  get isAPersonIn(): boolean {
    const { snakes } = this.view;
    return this.people.some((seat) => !snakes[seat].out);
  }

  get canSkip(): boolean {
    return this.people.length > 0 && !this.isAPersonIn && !this.view.outcome;
  }

  /** `person` counts from 0. Someone who plays alone may use anybody's controls. */
  steer(person: number, turn: Direction): void {
    const { people, view } = this;
    const isAlone = people.length === 1;
    const seat = people.at(isAlone ? 0 : person);
    if (seat === undefined || view.snakes[seat].out) return;

    // Among friends, a late turn must not undo somebody's pause.
    if (isAlone || this.phase === "waiting") this.go();
    if (this.phase === "paused") return;

    if (view.turn === 0) {
      this.#firstMoves.value = { ...this.#firstMoves.value, [seat]: turn };
      return;
    }
    // Nothing moves during the countdown, so the player may change their mind.
    if (this.phase === "counting") this.#queues[seat].clear();
    this.#queues[seat].add(turn, this.#headingOf(seat));
  }

  go(): void {
    if (this.phase === "waiting" || this.phase === "paused") this.countDown();
  }

  override pause(): void {
    if (!this.playing || this.view.outcome) return;
    for (const queue of this.#queues) queue.clear();
    this.#isSkipping = false;
    super.pause();
  }

  /** The bots finish the round without the clock. */
  skip(): void {
    if (!this.canSkip) return;
    this.#isSkipping = true;
    if (this.phase !== "running") this.run();
  }

  restart(): void {
    this.session.restart();
    this.followSession();
  }

  nextRound(): void {
    this.restart();
    // Another tab may have a round under way, and that one stays paused.
    if (this.phase === "waiting") this.go();
  }

  /** Lets time pass, and says what to draw. */
  advance(elapsedMs: number): BoardFrame {
    this.followSession();
    batch(() => {
      if (this.#isSkipping) this.#skipSomeTurns();
      else this.#passTime(elapsedMs);
      this.#report();
    });
    if (!this.#isSkipping) this.#letBotsThink();

    const { view, playing } = this;
    const standsStill = this.phase === "over" || this.#dueTurn === view.turn;
    return { view, playing, progress: standsStill ? 1 : this.progress };
  }

  protected startAfresh(): "waiting" | "paused" {
    const { session } = this;
    this.#queues = session.players.map(() => new TurnQueue());
    this.#bots = new Map();
    for (const [seat, player] of session.players.entries()) {
      if (player.kind === "bot") this.#bots.set(seat, new ThinkingBot(player.name, this.#ask));
    }
    this.#dueTurn = -1;
    this.#isSkipping = false;
    this.#firstMoves.value = {};
    this.#reported = session.view();
    return session.view().turn === 0 ? "waiting" : "paused";
  }

  #passTime(elapsedMs: number): void {
    const { outcome, turn } = this.view;
    const speed = speedOf(this.session.match);
    const isAwaitingABot = this.#dueTurn === turn;
    const isDue = isAwaitingABot || this.stepsDueIn(elapsedMs, speed) > 0;

    // The round is over once its last turn has been shown to its end.
    if (outcome) {
      if (isDue || this.phase !== "running") this.end();
    } else if (isAwaitingABot && this.phase === "counting") {
      this.stepsDueIn(elapsedMs, speed);
    } else if (isDue && this.phase === "running") {
      this.#dueTurn = turn;
      // A person never waits for the game's own bots. Someone who only watches can.
      if (this.isAPersonIn || this.#areBotsReady()) this.#playTurn();
    }
  }

  #skipSomeTurns(): void {
    for (let turn = 0; turn < SKIPPED_TURNS_A_FRAME && this.#isSkipping; turn++) {
      this.#playTurn();
      if (!this.view.outcome) continue;
      this.#isSkipping = false;
      this.end();
    }
  }

  /** A written bot is left out: it moves by itself once all the others have. */
  #playTurn(): void {
    const { session } = this;
    const { matchKey, peopleToMove } = session;
    // People move last, so that a match which is saved in mid-turn leaves their move open.
    const moves = [
      ...this.#botsToMove().map(([seat, bot]) => ({ seat, move: bot.moveFor(session.view(seat)) })),
      ...peopleToMove.map((seat) => ({
        seat,
        move: this.#queues[seat].take(this.#headingOf(seat)),
      })),
    ];
    // Any move may show that another tab has taken the match.
    for (const { seat, move } of moves) {
      if (session.matchKey === matchKey) session.play(move, seat);
    }
    this.followSession();
  }

  #botsToMove(): [Seat, ThinkingBot][] {
    const { toMove } = this.session.match;
    return [...this.#bots].filter(([seat]) => toMove.includes(seat));
  }

  #areBotsReady(): boolean {
    return this.#botsToMove().every(([seat, bot]) => bot.isReadyFor(this.session.view(seat)));
  }

  #letBotsThink(): void {
    if (this.session.isFollowing) return;
    for (const [seat, bot] of this.#botsToMove()) bot.think(this.session.view(seat));
  }

  #headingOf(seat: Seat): Direction {
    const { view } = this;
    const { direction, body } = view.snakes[seat];
    return direction ?? firstHeading(view.setup, body[0]);
  }

  #report(): void {
    const [before, view] = [this.#reported, this.session.view()];
    if (view === before) return;
    this.#reported = view;
    if (view.turn !== before.turn || view.outcome) reportTurn(before, view, this.people);
  }

  protected describe(): string {
    return describeSnakes(this.view, language.value);
  }
}
