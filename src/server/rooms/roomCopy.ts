/** A room as this server last read it, and what a player may do there. */
import { GameError } from "../../core/errors.ts";
import { BOTH_SEATS, otherSeat, type SeatView } from "../../core/game.ts";
import { type GameId, games, isGameId } from "../../games/registry.ts";
import { onlineError } from "../../online/errors.ts";
import { AWAY_AFTER_MS, HEARTBEAT_MS, ROOM_IDLE_MS } from "../../online/limits.ts";
import type { CheckedRequest, Room, RoomPlayer } from "../../online/protocol.ts";
import type { Place, PlayerRow } from "../store/schema.ts";
import type { PlayerChange, Store, StoredRoom } from "../store/store.ts";
import { RoomMatch } from "./roomMatch.ts";

/** Each heartbeat reads the room, so up to this age a copy still knows who is present. */
const LATE_HEARTBEAT_MS = 1.2 * HEARTBEAT_MS;

export interface RoomContext {
  readonly store: Store;
  readonly now: () => number;
}

/** Who is asking to enter a room. */
export interface Identity {
  readonly socketId: string;
  readonly tokenHash: string;
  /** Left out, a returning player keeps the old one. */
  readonly name: string | undefined;
}

export function newPlayerRow(
  code: string,
  place: Place,
  identity: Identity,
  now: number,
): PlayerRow {
  const { tokenHash, name = "", socketId } = identity;
  const seen = { seen_at: now, seen_on: socketId };
  return { room: code, place, token_hash: tokenHash, name, ...seen, wants_round: 1 };
}

export class RoomCopy {
  readonly #context: RoomContext;
  #stored: StoredRoom;
  #current: RoomMatch;
  /** The store's `outsideVersion` when the room was last read, if the copy has kept up since. */
  #readAtVersion: number | undefined;

  private constructor(context: RoomContext, stored: StoredRoom) {
    this.#context = context;
    this.#stored = stored;
    this.#current = this.#openMatch();
  }

  static async load(context: RoomContext, code: string): Promise<RoomCopy> {
    const copy = new RoomCopy(context, await readPlayableRoom(context, code));
    await copy.#current.catchUp();
    return copy;
  }

  get code(): string {
    return this.#stored.room.code;
  }

  /** Differs whenever what the players are shown does. */
  get fingerprint(): string {
    const { row, moveCount } = this.#current;
    return JSON.stringify([row.round, moveCount, this.#player(0), this.#player(1)]);
  }

  /** All that a socket is ever sent. */
  describe(place: Place): Room {
    const current = this.#current;
    const seat = current.seatOf(place);
    // Swapping twice is no swap, so `seatOf` also gives the place of a seat.
    const names = BOTH_SEATS.map((each) => this.#player(current.seatOf(each))?.name ?? "");

    return {
      code: this.code,
      game: current.match.game.id as GameId,
      round: current.row.round,
      number: current.moveCount,
      seat,
      toMove: current.match.toMove,
      view: current.match.view(seat) as SeatView,
      you: this.#player(place) as RoomPlayer,
      friend: this.#player(otherSeat(place)),
      recording: current.recording(names),
    };
  }

  /** Reads the room again, unless the store can tell that nobody else has written since. */
  async refresh(): Promise<void> {
    const version = this.#context.store.outsideVersion?.();
    const isCurrent = version !== undefined && version === this.#readAtVersion;
    if (!isCurrent || isIdle(this.#stored, this.#context.now())) await this.#read();
  }

  placeOf(tokenHash: string): Place | undefined {
    return this.#stored.players.find((player) => player.token_hash === tokenHash)?.place;
  }

  /** Gives the identity's own place back, or else the free one. */
  async admit(identity: Identity): Promise<Place> {
    const { store, now } = this.#context;
    if (this.placeOf(identity.tokenHash) === undefined && !this.#player(1)) {
      await store.addPlayer(newPlayerRow(this.code, 1, identity, now()));
      await this.#read();
    }

    const place = this.placeOf(identity.tokenHash);
    if (place === undefined) throw onlineError("room-full");

    await this.markPresent(place, identity.socketId);
    if (identity.name !== undefined) await this.rename(place, identity.name);
    return place;
  }

  /**
   * It first tries the move without reading the room: if the database accepts the move's number,
   * this copy was up to date. After a refusal it reads the room, and tries again.
   */
  async play(place: Place, socketId: string, request: CheckedRequest<"move">): Promise<void> {
    const attempt = (): Promise<void> =>
      this.#current.play(this.#current.seatOf(place), request, this.#context.now());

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
    const { row, match } = this.#current;
    const hasBegun = afterRound < row.round;
    if (hasBegun) return;
    if (afterRound > row.round || !match.outcome) throw onlineError("match-unfinished");

    await this.#change(place, { wants_round: row.round + 1 });
    await this.refresh();
    await this.startRematchIfAgreed();
  }

  async cancelRematch(place: Place, afterRound: number): Promise<void> {
    if (afterRound === this.#current.row.round)
      await this.#change(place, { wants_round: afterRound });
  }

  /** Each heartbeat tries this too, for when a player comes back or a server died before it. */
  async startRematchIfAgreed(): Promise<void> {
    const players = [this.#player(0), this.#player(1)];
    if (!players.every((player) => player?.wantsRematch && !player.away)) return;

    await this.#context.store.addMatch(this.#current.nextMatchRow());
    await this.#read();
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
    await this.#read();
  }

  async #read(): Promise<void> {
    this.#readAtVersion = undefined;
    const version = this.#context.store.outsideVersion?.();

    this.#stored = await readPlayableRoom(this.#context, this.code);
    if (this.#stored.match.id !== this.#current.row.id) this.#current = this.#openMatch();
    await this.#current.catchUp();
    this.#readAtVersion = version;
  }

  #wasSeen(place: Place, socketId: string, withinMs: number): boolean {
    const { seen_at, seen_on } = this.#stored.players[place];
    return seen_on === socketId && this.#context.now() - seen_at < withinMs;
  }

  #openMatch(): RoomMatch {
    const { room, match } = this.#stored;
    const game = games[room.game as GameId];
    return new RoomMatch(this.#context.store, match, game, JSON.parse(room.setup));
  }

  async #change(place: Place, change: PlayerChange): Promise<void> {
    await this.#context.store.changePlayer(this.code, place, change);
    Object.assign(this.#stored.players[place], change);
  }

  #player(place: Place): RoomPlayer | null {
    const row: PlayerRow | undefined = this.#stored.players[place];
    if (!row) return null;

    return {
      name: row.name,
      away: row.seen_on === null || this.#context.now() - row.seen_at > AWAY_AFTER_MS,
      wins: this.#current.winsOf(place),
      wantsRematch: row.wants_round > this.#current.row.round,
    };
  }
}

/** A room that has been idle too long counts as gone, even before the sweep deletes its rows. */
function isIdle({ players }: StoredRoom, now: number): boolean {
  return players.every((player) => now - player.seen_at >= ROOM_IDLE_MS);
}

async function readPlayableRoom({ store, now }: RoomContext, code: string): Promise<StoredRoom> {
  const stored = await store.readRoom(code);
  if (!stored || isIdle(stored, now())) throw onlineError("room-unknown");
  // A newer server may share the database, or have used it before this one.
  const { game } = stored.room;
  if (!isGameId(game) || stored.match.rules > games[game].version) throw onlineError("room-newer");
  return stored;
}
