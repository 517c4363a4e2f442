/** A room as this server last read it, and what a player may do there. */
import { GameError } from "../../core/errors.ts";
import { BOTH_SEATS, otherSeat, type SeatView } from "../../core/game.ts";
import { games } from "../../games/registry.ts";
import { onlineError } from "../../online/errors.ts";
import { AWAY_AFTER_MS, HEARTBEAT_MS, ROOM_IDLE_MS } from "../../online/limits.ts";
import type { CheckedRequest, Player, Room } from "../../online/protocol.ts";
import type { Place, PlayerRow } from "../store/schema.ts";
import type { PlayerChange, Store, StoredRoom } from "../store/store.ts";
import { Round } from "./round.ts";

/** Each heartbeat reads the room, so up to this age a copy still knows who is present. */
const LATE_HEARTBEAT_MS = 1.2 * HEARTBEAT_MS;

export interface RoomContext {
  readonly store: Store;
  readonly now: () => number;
}

/** Who knocks at a room. */
export interface Visitor {
  readonly socketId: string;
  readonly tokenHash: string;
  /** Left out, a returning player keeps the old one. */
  readonly name: string | undefined;
}

export function newPlayerRow(code: string, place: Place, visitor: Visitor, now: number): PlayerRow {
  const { tokenHash, name = "", socketId } = visitor;
  const seen = { seen_at: now, seen_on: socketId };
  return { room: code, place, token_hash: tokenHash, name, ...seen, wants_round: 1 };
}

export class RoomCopy {
  readonly #context: RoomContext;
  #stored: StoredRoom;
  #round: Round;

  private constructor(context: RoomContext, stored: StoredRoom) {
    this.#context = context;
    this.#stored = stored;
    this.#round = this.#openRound();
  }

  static async load(context: RoomContext, code: string): Promise<RoomCopy> {
    const copy = new RoomCopy(context, await readLivingRoom(context, code));
    await copy.#catchUp();
    return copy;
  }

  get code(): string {
    return this.#stored.room.code;
  }

  /** Differs whenever what the players are shown does. */
  get stamp(): string {
    const { row, moveCount } = this.#round;
    return JSON.stringify([row.round, moveCount, this.#player(0), this.#player(1)]);
  }

  /** All that a socket is ever sent. */
  describe(place: Place): Room {
    const round = this.#round;
    const seat = round.seatOf(place);
    // Swapping twice is no swap, so `seatOf` also gives the place of a seat.
    const names = BOTH_SEATS.map((each) => this.#player(round.seatOf(each))?.name ?? "");

    return {
      code: this.code,
      game: this.#stored.room.game,
      round: round.row.round,
      number: round.moveCount,
      seat,
      toMove: round.match.toMove,
      view: round.match.view(seat) as SeatView,
      you: this.#player(place) as Player,
      friend: this.#player(otherSeat(place)),
      recording: round.recording(names),
    };
  }

  async refresh(): Promise<void> {
    this.#stored = await readLivingRoom(this.#context, this.code);
    if (this.#stored.match.id !== this.#round.row.id) this.#round = this.#openRound();
    await this.#catchUp();
  }

  placeOf(tokenHash: string): Place | undefined {
    return this.#stored.players.find((player) => player.token_hash === tokenHash)?.place;
  }

  /** Gives the visitor's own place back, or else the free one. */
  async admit(visitor: Visitor): Promise<Place> {
    const { store, now } = this.#context;
    if (this.placeOf(visitor.tokenHash) === undefined && !this.#player(1)) {
      await store.addPlayer(newPlayerRow(this.code, 1, visitor, now()));
      await this.refresh();
    }

    const place = this.placeOf(visitor.tokenHash);
    if (place === undefined) throw onlineError("room-full");

    await this.markPresent(place, visitor.socketId);
    if (visitor.name !== undefined) await this.rename(place, visitor.name);
    return place;
  }

  /**
   * Mostly needs no read: if the next number is free in the database, this copy had every move.
   * Only a refusal must be judged again, on the room as it is now.
   */
  async play(place: Place, socketId: string, request: CheckedRequest<"move">): Promise<void> {
    const attempt = (): Promise<void> =>
      this.#round.play(this.#round.seatOf(place), request, this.#context.now());

    if (this.#wasSeen(place, socketId, LATE_HEARTBEAT_MS)) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof GameError)) throw error;
      }
    }
    await this.refresh();
    await this.markPresent(place, socketId);
    await attempt();
  }

  async askRematch(place: Place, afterRound: number): Promise<void> {
    const { row, match } = this.#round;
    const hasBegun = afterRound < row.round;
    if (hasBegun) return;
    if (afterRound > row.round || !match.outcome) throw onlineError("match-unfinished");

    await this.#change(place, { wants_round: row.round + 1 });
    await this.refresh();
  }

  async rename(place: Place, name: string): Promise<void> {
    if (name !== this.#stored.players[place].name) await this.#change(place, { name });
  }

  /** A player who was seen a moment ago on this socket costs no write. */
  async markPresent(place: Place, socketId: string): Promise<void> {
    if (this.#wasSeen(place, socketId, HEARTBEAT_MS / 2)) return;
    await this.#change(place, { seen_at: this.#context.now(), seen_on: socketId });
  }

  async markAway(socketId: string): Promise<void> {
    if (!this.#stored.players.some((player) => player.seen_on === socketId)) return;

    await this.#context.store.markAway(this.code, socketId);
    await this.refresh();
  }

  #wasSeen(place: Place, socketId: string, withinMs: number): boolean {
    const { seen_at, seen_on } = this.#stored.players[place];
    return seen_on === socketId && this.#context.now() - seen_at < withinMs;
  }

  #openRound(): Round {
    const { room, match } = this.#stored;
    return new Round(this.#context.store, match, games[room.game], JSON.parse(room.setup));
  }

  /** Whichever server finds a rematch agreed starts it, so a crash in between loses nothing. */
  async #catchUp(): Promise<void> {
    await this.#round.catchUp();
    if (!this.#player(0)?.wantsRematch || !this.#player(1)?.wantsRematch) return;

    await this.#context.store.addMatch(this.#round.nextMatchRow());
    await this.refresh();
  }

  async #change(place: Place, change: PlayerChange): Promise<void> {
    await this.#context.store.changePlayer(this.code, place, change);
    Object.assign(this.#stored.players[place], change);
  }

  #player(place: Place): Player | null {
    const row: PlayerRow | undefined = this.#stored.players[place];
    if (!row) return null;

    return {
      name: row.name,
      away: row.seen_on === null || this.#context.now() - row.seen_at > AWAY_AFTER_MS,
      wins: this.#round.winsOf(place),
      wantsRematch: row.wants_round > this.#round.row.round,
    };
  }
}

/** An idle room is gone from its last minute on, though its rows wait for the next sweep. */
async function readLivingRoom({ store, now }: RoomContext, code: string): Promise<StoredRoom> {
  const stored = await store.readRoom(code);
  if (stored?.players.some((player) => now() - player.seen_at < ROOM_IDLE_MS)) return stored;
  throw onlineError("room-unknown");
}
