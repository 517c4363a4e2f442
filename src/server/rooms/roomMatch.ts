/** One match of a room, as this server last read it. The database is the authority. */

import { coreError } from "../../core/coreErrors.ts";
import { type Game, otherSeat, type Seat } from "../../core/game.ts";
import { Match, rulesOf, spellMove } from "../../core/match.ts";
import { RESIGN } from "../../core/notation.ts";
import { drawId, drawSeed } from "../../library.ts";
import { onlineError } from "../../online/errors.ts";
import type { CheckedRequest } from "../../online/protocol.ts";
import type { MatchRow, MoveRow, Place } from "../store/schema.ts";
import type { Store } from "../store/store.ts";

type MoveRequest = CheckedRequest<"move">;

export function firstMatchRow(code: string, game: Game): MatchRow {
  const score = { host_wins: 0, guest_wins: 0 };
  return { id: drawId(), room: code, round: 1, rules: game.version, seed: drawSeed(), ...score };
}

export class RoomMatch {
  readonly row: MatchRow;
  readonly match: Match;
  readonly #store: Store;
  /** With its latest rules, which the next round gets. This round keeps those that it began with. */
  readonly #game: Game;
  /** For each seat, the text of its moves by their ids. */
  readonly #textsById = [new Map<string, string>(), new Map<string, string>()];
  readonly #movers: Seat[] = [];
  #lastPlayedAt = 0;

  constructor(store: Store, row: MatchRow, game: Game, setup: unknown) {
    this.#store = store;
    this.#game = game;
    this.row = row;
    this.match = new Match(rulesOf(game, row.rules), setup, row.seed);
  }

  get moveCount(): number {
    return this.#movers.length;
  }

  /** The host has seat 0 in odd rounds. */
  seatOf(place: Place): Seat {
    return this.row.round % 2 === 1 ? place : otherSeat(place);
  }

  /** In this round and all before it. */
  winsOf(place: Place): number {
    const earlier = place === 0 ? this.row.host_wins : this.row.guest_wins;
    return this.match.outcome?.winners.includes(this.seatOf(place)) ? earlier + 1 : earlier;
  }

  nextMatchRow(): MatchRow {
    return {
      ...firstMatchRow(this.row.room, this.#game),
      round: this.row.round + 1,
      host_wins: this.winsOf(0),
      guest_wins: this.winsOf(1),
    };
  }

  /** The same for both players, and `null` until the end, since it holds every secret. */
  recording(namesBySeat: readonly string[]): string | null {
    if (!this.match.outcome) return null;

    const date = new Date(this.#lastPlayedAt).toISOString();
    this.match.meta = { id: this.row.id, date, players: namesBySeat, online: true };
    return this.match.save();
  }

  /** Plays the stored moves that this copy lacks. */
  async catchUp(): Promise<void> {
    for (const move of await this.#store.readMoves(this.row.id, this.moveCount)) {
      this.match.play(move.text, move.seat);
      this.#remember(move);
    }
  }

  /** Returns once the move is stored. If it throws, this copy is as the database last showed it. */
  async play(seat: Seat, request: MoveRequest, now: number): Promise<void> {
    if (request.round !== this.row.round) throw onlineError("move-stale");
    const text = spellMove(this.match.game, request.move);

    while (!this.#hasAlready(seat, request.id, text)) {
      this.#checkTiming(seat, request.after, text);
      const key = { match_id: this.row.id, number: this.moveCount + 1 };
      const stored = await this.#append({ ...key, seat, text, id: request.id, played_at: now });

      // Another server took the number first, so this move is judged again after that one.
      if (!stored) await this.catchUp();
    }
  }

  #hasAlready(seat: Seat, id: string, text: string): boolean {
    const earlier = this.#textsById[seat].get(id);
    if (earlier !== undefined && earlier !== text) throw onlineError("move-id-reused");
    return earlier !== undefined;
  }

  /**
   * A move must have been due in the position that its player saw. The friend may have moved since,
   * where both move at once, but the player may not: that would be two moves for one turn.
   */
  #checkTiming(seat: Seat, after: number, text: string): void {
    if (text === RESIGN || after === this.moveCount) return;

    const movedSince = this.#movers.includes(seat, after);
    if (movedSince || after > this.moveCount) throw onlineError("move-stale");
    if (!this.match.at(after).toMove.includes(seat)) throw coreError("not-your-turn", { seat });
  }

  async #append(move: MoveRow): Promise<boolean> {
    this.match.play(move.text, move.seat);
    let stored = false;
    try {
      stored = await this.#store.addMove(move);
      return stored;
    } finally {
      if (stored) this.#remember(move);
      else this.match.undo();
    }
  }

  #remember({ seat, text, id, played_at }: MoveRow): void {
    this.#textsById[seat].set(id, text);
    this.#movers.push(seat);
    this.#lastPlayedAt = played_at;
  }
}
