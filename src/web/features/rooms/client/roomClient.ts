/** One tab in a room. After each reconnection it joins again, and sends what is still unanswered. */
import { batch, signal } from "@preact/signals";
import { GameError } from "../../../../core/errors.ts";
import { RESIGN } from "../../../../core/notation.ts";
import { drawId } from "../../../../library.ts";
import { HEARTBEAT_MS } from "../../../../online/limits.ts";
import type { Request, RequestName, Room } from "../../../../online/protocol.ts";
import type { Connection, ConnectionEvents } from "./connection.ts";
import { keepUnsentMove, type UnsentMove, unsentMoveIn } from "./seats.ts";

/** Asking again will not help. */
const FINAL_ERRORS = ["room-unknown", "room-full", "protocol-unsupported", "room-newer"];
/** The request was right, and may succeed later. */
const TEMPORARY_ERRORS = ["store-failed", "too-many-messages", "not-seated"];

export interface RoomClientOptions {
  readonly code: string;
  readonly token: string;
  connect(events: ConnectionEvents): Connection;
  name(): string;
  isAway(): boolean;
  /** A move or a rematch was refused for good, and is dropped. */
  onRefusal(refusal: GameError): void;
  /** These moves were queued behind one that ended the turn. */
  onNotPlayed(moves: readonly string[]): void;
}

export type ConnectionStatus = "connecting" | "seated" | "disconnected" | "refused";

type RematchRequest = "rematch" | "cancelRematch";

export class RoomClient {
  readonly room = signal<Room | null>(null);
  readonly status = signal<ConnectionStatus>("connecting");
  /** The player's move, from when it is made until the server answers for it. */
  readonly unsent = signal<UnsentMove | null>(null);
  /** Why the server will not seat the player, or accept the move, at present. */
  readonly error = signal<GameError | null>(null);
  /** A request for a rematch, or its withdrawal, until the server answers for it. */
  readonly unsentRematch = signal<{ name: RematchRequest; round: number } | null>(null);

  readonly #options: RoomClientOptions;
  readonly #connection: Connection;
  readonly #heartbeatTimer = setInterval(() => this.sendHeartbeat(), HEARTBEAT_MS);

  constructor(options: RoomClientOptions) {
    this.#options = options;
    this.unsent.value = unsentMoveIn(options.code);
    this.#connection = options.connect({
      onUp: () => this.#join(),
      onDown: (refusal) => this.#loseSeat(refusal),
      onRoom: (room) => this.#receive(room),
    });
  }

  /** One move is sent at a time, and later ones are queued. A resignation replaces them all. */
  play(move: string): void {
    const room = this.room.value;
    const unsent = this.unsent.value;
    if (!room || room.view.outcome) return;

    if (!unsent || move === RESIGN) this.#startMove(room, [move]);
    else this.#keep({ ...unsent, queued: [...(unsent.queued ?? []), move] });
  }

  /** As the player last said, even if the server has yet to hear of it. */
  get wantsRematch(): boolean {
    const room = this.room.value;
    const unsent = this.unsentRematch.value;
    if (unsent && unsent.round === room?.round) return unsent.name === "rematch";
    return room?.you.wantsRematch === true;
  }

  setWantsRematch(isWanted: boolean): void {
    const room = this.room.value;
    if (!room?.view.outcome || isWanted === this.wantsRematch) return;

    this.unsentRematch.value = { name: isWanted ? "rematch" : "cancelRematch", round: room.round };
    void this.#sendRematch();
  }

  async sendName(): Promise<void> {
    const name = this.#options.name();
    if (this.#isSeated && name !== this.room.value?.you.name) await this.#ask("rename", { name });
  }

  /** Says whether the player is looking, detects a dead socket, and fetches the room. */
  async sendHeartbeat(): Promise<void> {
    if (!this.#isSeated) return this.#join();

    const answer = await this.#ask("heartbeat", { away: this.#options.isAway() });
    if (answer) this.#sendPending();
  }

  /** Call it when the network has changed, since the old socket is then probably dead. */
  reconnect(): void {
    if (this.status.value !== "refused") this.#connection.reconnect();
  }

  leave(): void {
    clearInterval(this.#heartbeatTimer);
    this.#connection.close();
  }

  get #isSeated(): boolean {
    return this.status.value === "seated";
  }

  async #join(): Promise<void> {
    const { code, token } = this.#options;
    const answer = await this.#ask("join", { code, token, name: this.#options.name() }, () => {
      this.status.value = "seated";
      this.error.value = null;
    });

    if (answer instanceof GameError) this.#loseSeat(answer);
    else if (answer) {
      this.#sendPending();
      // A heartbeat also starts a rematch that was waiting for this player to come back.
      if (this.#options.isAway() || this.wantsRematch) await this.sendHeartbeat();
    }
  }

  #loseSeat(refusal?: GameError): void {
    if (this.status.value === "refused") return;

    const isFinal = refusal !== undefined && FINAL_ERRORS.includes(refusal.code);
    if (isFinal) this.leave();
    batch(() => {
      this.status.value = isFinal ? "refused" : "disconnected";
      this.error.value = refusal ?? null;
    });
  }

  #sendPending(): void {
    void this.#sendMove();
    void this.#sendRematch();
    void this.sendName();
  }

  #startMove({ round, number }: Room, [move, ...queued]: readonly string[]): void {
    this.#keep({ round, after: number, id: drawId(), move, queued });
    void this.#sendMove();
  }

  /** Harmless to repeat: the server knows a move by its id. */
  async #sendMove(): Promise<void> {
    if (!this.unsent.value || !this.#isSeated) return;

    const { round, after, id, move } = this.unsent.value;
    const answer = await this.#ask("move", { round, after, id, move }, () => this.#finishMove(id));
    if (!(answer instanceof GameError) || this.unsent.value?.id !== id) return;

    if (TEMPORARY_ERRORS.includes(answer.code)) {
      this.error.value = answer;
      return;
    }
    this.#finishMove(id);
    this.#options.onRefusal(answer);
    await this.#ask("heartbeat", { away: this.#options.isAway() });
  }

  /** Goes on to the next queued move, but only in the same turn: nobody else has moved since. */
  #finishMove(id: string): void {
    const room = this.room.value;
    if (!room || this.unsent.value?.id !== id) return;

    const { round, after, queued = [] } = this.unsent.value;
    this.#keep(null);
    if (queued.length === 0) return;

    const isSameTurn = room.round === round && room.number <= after + 1;
    if (isSameTurn && room.toMove.includes(room.seat)) this.#startMove(room, queued);
    else this.#options.onNotPlayed(queued);
  }

  async #sendRematch(): Promise<void> {
    const unsent = this.unsentRematch.value;
    if (!unsent || !this.#isSeated) return;

    const forget = (): void => {
      if (this.unsentRematch.value === unsent) this.unsentRematch.value = null;
    };
    const answer = await this.#ask(unsent.name, { round: unsent.round }, forget);
    if (!(answer instanceof GameError)) return;

    forget();
    this.#options.onRefusal(answer);
  }

  /** `onDone` and the room that comes with the answer reach the screen together. */
  async #ask<Name extends RequestName>(
    name: Name,
    request: Request<Name>,
    onDone?: () => void,
  ): Promise<Room | GameError | null> {
    const answer = await this.#connection.ask(name, request);
    if (answer instanceof GameError) {
      if (FINAL_ERRORS.includes(answer.code) || answer.code === "not-seated")
        this.#loseSeat(answer);
    } else if (answer) {
      batch(() => {
        this.#receive(answer);
        onDone?.();
      });
    }
    return answer;
  }

  #receive(room: Room): void {
    const known = this.room.value;
    const progress = known ? room.round - known.round || room.number - known.number : 1;
    if (progress < 0) return;

    // Screens tell by a view's identity whether anything has happened on the board.
    this.room.value = known && progress === 0 ? { ...room, view: known.view } : room;

    const move = this.unsent.value;
    if (move && (room.view.outcome || room.round > move.round)) this.#finishMove(move.id);
  }

  #keep(move: UnsentMove | null): void {
    keepUnsentMove(this.#options.code, move);
    this.unsent.value = move;
    if (this.#isSeated) this.error.value = null;
  }
}
