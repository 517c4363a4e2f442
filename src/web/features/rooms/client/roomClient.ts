/** One tab's stay in a room. It gets the seat back on every connection, and every move through. */
import { batch, signal } from "@preact/signals";
import { GameError } from "../../../../core/errors.ts";
import { RESIGN } from "../../../../core/notation.ts";
import { drawId } from "../../../../library.ts";
import { HEARTBEAT_MS } from "../../../../online/limits.ts";
import type { Request, RequestName, Room } from "../../../../online/protocol.ts";
import type { Line, LineEvents } from "./connection.ts";
import { keepUnsentMove, type UnsentMove, unsentMoveIn } from "./seats.ts";

/** Asking again will not help. */
const FINAL = ["room-unknown", "room-full", "protocol-unsupported"];
/** The request was sound, and may get through later. */
const PASSING = ["store-failed", "too-many-messages", "not-seated"];

export interface VisitPlan {
  readonly code: string;
  readonly token: string;
  openLine(events: LineEvents): Line;
  name(): string;
  isAway(): boolean;
  /** A move or a rematch was refused for good, and is dropped. */
  onRefusal(refusal: GameError): void;
}

export type Presence = "connecting" | "seated" | "cut-off" | "turned-away";

export class Visit {
  readonly room = signal<Room | null>(null);
  readonly presence = signal<Presence>("connecting");
  /** The player's move, from when it is made until the server answers for it. */
  readonly unsent = signal<UnsentMove | null>(null);
  /** Why the server will not seat the player, or take the move, at present. */
  readonly obstacle = signal<GameError | null>(null);
  /** The round after which the player asked for a rematch, until the server has heard of it. */
  readonly unsentRematch = signal<number | null>(null);

  readonly #plan: VisitPlan;
  readonly #line: Line;
  readonly #heart = setInterval(() => this.beat(), HEARTBEAT_MS);

  constructor(plan: VisitPlan) {
    this.#plan = plan;
    this.unsent.value = unsentMoveIn(plan.code);
    this.#line = plan.openLine({
      onUp: () => this.#join(),
      onDown: (refusal) => this.#loseSeat(refusal),
      onRoom: (room) => this.#take(room),
    });
  }

  /** One move waits at a time, but a resignation takes the place of any other. */
  play(move: string): void {
    const room = this.room.value;
    if (!room || room.view.outcome || (this.unsent.value && move !== RESIGN)) return;

    this.#keep({ round: room.round, after: room.number, id: drawId(), move });
    void this.sendMove();
  }

  /** Harmless to repeat: the server knows a move by its id. */
  async sendMove(): Promise<void> {
    const move = this.unsent.value;
    if (!move || !this.#isSeated) return;

    const answer = await this.#ask("move", move, () => this.#settle(move));
    if (!(answer instanceof GameError) || this.unsent.value !== move) return;

    if (PASSING.includes(answer.code)) {
      this.obstacle.value = answer;
      return;
    }
    this.#settle(move);
    this.#plan.onRefusal(answer);
    await this.#ask("heartbeat", { away: this.#plan.isAway() });
  }

  askForRematch(): void {
    const room = this.room.value;
    if (!room?.view.outcome || room.you.wantsRematch) return;

    this.unsentRematch.value = room.round;
    void this.#sendRematch();
  }

  async sendName(): Promise<void> {
    const name = this.#plan.name();
    if (this.#isSeated && name !== this.room.value?.you.name) await this.#ask("rename", { name });
  }

  /** Says whether the player is looking, finds a dead socket, and makes up for anything missed. */
  async beat(): Promise<void> {
    if (!this.#isSeated) return this.#join();

    const answer = await this.#ask("heartbeat", { away: this.#plan.isAway() });
    if (answer) this.#sendWhatWaits();
  }

  /** For when the network has changed, and the socket is unlikely to have outlived that. */
  redial(): void {
    if (this.presence.value !== "turned-away") this.#line.redial();
  }

  leave(): void {
    clearInterval(this.#heart);
    this.#line.close();
  }

  get #isSeated(): boolean {
    return this.presence.value === "seated";
  }

  async #join(): Promise<void> {
    const { code, token } = this.#plan;
    const answer = await this.#ask("join", { code, token, name: this.#plan.name() }, () => {
      this.presence.value = "seated";
      this.obstacle.value = null;
    });

    if (answer instanceof GameError) this.#loseSeat(answer);
    else if (answer && this.#plan.isAway()) await this.beat();
    else if (answer) this.#sendWhatWaits();
  }

  #loseSeat(refusal?: GameError): void {
    if (this.presence.value === "turned-away") return;

    const isFinal = refusal !== undefined && FINAL.includes(refusal.code);
    if (isFinal) this.leave();
    batch(() => {
      this.presence.value = isFinal ? "turned-away" : "cut-off";
      this.obstacle.value = refusal ?? null;
    });
  }

  #sendWhatWaits(): void {
    void this.sendMove();
    void this.#sendRematch();
    void this.sendName();
  }

  async #sendRematch(): Promise<void> {
    const round = this.unsentRematch.value;
    if (round === null || !this.#isSeated) return;

    const forget = (): void => {
      this.unsentRematch.value = null;
    };
    const answer = await this.#ask("rematch", { round }, forget);
    if (!(answer instanceof GameError)) return;

    forget();
    this.#plan.onRefusal(answer);
  }

  /** `onDone` and the room that comes with the answer reach the screen together. */
  async #ask<Name extends RequestName>(
    name: Name,
    request: Request<Name>,
    onDone?: () => void,
  ): Promise<Room | GameError | null> {
    const answer = await this.#line.ask(name, request);
    if (answer instanceof GameError) {
      if (FINAL.includes(answer.code) || answer.code === "not-seated") this.#loseSeat(answer);
    } else if (answer) {
      batch(() => {
        onDone?.();
        this.#take(answer);
      });
    }
    return answer;
  }

  #take(room: Room): void {
    const known = this.room.value;
    const progress = known ? room.round - known.round || room.number - known.number : 1;
    if (progress < 0) return;

    // Screens tell by a view's identity whether anything has happened on the board.
    this.room.value = known && progress === 0 ? { ...room, view: known.view } : room;

    const move = this.unsent.value;
    if (move && (room.view.outcome || room.round > move.round)) this.#settle(move);
  }

  #settle(move: UnsentMove): void {
    if (this.unsent.value === move) this.#keep(null);
  }

  #keep(move: UnsentMove | null): void {
    keepUnsentMove(this.#plan.code, move);
    this.unsent.value = move;
    if (this.#isSeated) this.obstacle.value = null;
  }
}
