/** Plays a match between bots that cannot be trusted to behave, for the arena and the lab. */
import { GameError, orRefusal, quote, type Refusal, refusalOf } from "../core/errors.ts";
import type { Outcome, Seat } from "../core/game.ts";
import type { Match } from "../core/match.ts";
import { RESIGN } from "../core/notation.ts";
import { StallWatch } from "../core/stalls.ts";

/** Why a bot forfeited. It is plain data, which messages/forfeits.ts puts into words. */
export type Fault =
  | { readonly kind: "threw"; readonly message: string; readonly line?: number }
  | { readonly kind: "no-move"; readonly value: string }
  | { readonly kind: "illegal"; readonly move: string; readonly error: Refusal }
  | { readonly kind: "timeout"; readonly seconds: number }
  | { readonly kind: "crashed" }
  | { readonly kind: "denied"; readonly line?: number }
  | { readonly kind: "stalled"; readonly moves: number };

/** Thrown in a bot's place, to forfeit its match. Any other error is a bug in Recreio. */
export class ForfeitError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.kind);
    this.fault = fault;
  }
}

/** A bot that may answer later, and with anything. */
export type UntrustedBot = (view: unknown) => unknown;

export interface Forfeit {
  readonly seat: Seat;
  /** The number of the move that the bot failed to make, from 1. */
  readonly move: number;
  readonly fault: Fault;
}

export interface MatchSummary {
  readonly outcome: Outcome;
  /** Several, in a game where the others play on after a resignation. */
  readonly forfeits: readonly Forfeit[];
  /** By seat. */
  readonly effort: readonly { readonly moves: number; readonly milliseconds: number }[];
}

/** What a bot returned, or why it gave no move, and how long it took. */
type Answer = { readonly move?: unknown; readonly fault?: Fault; readonly milliseconds: number };

export class Referee {
  readonly #match: Match;
  readonly #bots: readonly UntrustedBot[];
  readonly #now: () => number;
  readonly #effort: { moves: number; milliseconds: number }[];
  readonly #stallWatches: readonly StallWatch[];
  readonly #forfeits: Forfeit[] = [];
  /** The seats whose bots have answered with a promise. They think in another process or thread. */
  readonly #remoteSeats = new Set<Seat>();

  /** `bots` go by seat, and `now` gives milliseconds. */
  constructor(match: Match, bots: readonly UntrustedBot[], now: () => number) {
    this.#match = match;
    this.#bots = bots;
    this.#now = now;
    this.#stallWatches = bots.map(() => new StallWatch(match));
    this.#effort = bots.map(() => ({ moves: 0, milliseconds: 0 }));
  }

  get forfeits(): readonly Forfeit[] {
    return this.#forfeits;
  }

  /** `null` until the match is over. */
  get summary(): MatchSummary | null {
    const { outcome } = this.#match;
    return outcome && { outcome, forfeits: this.#forfeits, effort: this.#effort };
  }

  async playOut(): Promise<MatchSummary> {
    while (!this.#match.outcome) await this.step();
    return this.summary as MatchSummary;
  }

  /** Asks all of `seats` on the same position, and then plays their moves in that order. */
  async step(seats: readonly Seat[] = this.#match.toMove): Promise<void> {
    // Remote bots are asked last, so that their time does not include the local bots' thinking.
    const local = seats.filter((seat) => !this.#remoteSeats.has(seat));
    const asked = [...local, ...seats.filter((seat) => this.#remoteSeats.has(seat))];
    const answers = await Promise.all(asked.map((seat) => this.#ask(seat)));

    for (const seat of seats) {
      // An earlier seat's forfeit may have ended the match.
      if (!this.#match.toMove.includes(seat)) continue;

      const fault = this.#play(seat, answers[asked.indexOf(seat)]);
      if (!fault) continue;
      // A forfeit is recorded as a resignation, so that the recording is a legal one.
      this.#forfeits.push({ seat, move: this.#match.moves.length + 1, fault });
      this.#match.meta.forfeited = this.#forfeits.map((forfeit) => forfeit.seat);
      this.#match.play(RESIGN, seat);
    }
  }

  async #ask(seat: Seat): Promise<Answer> {
    const view = this.#match.view(seat);
    const moves = this.#stallWatches[seat].stallIn(view);
    if (moves !== null) return { fault: { kind: "stalled", moves }, milliseconds: 0 };

    const start = this.#now();
    try {
      let move = this.#bots[seat](view);
      // Text is not awaited, because that would add the wait to a quick bot's time.
      if (typeof move !== "string") {
        this.#remoteSeats.add(seat);
        move = await move;
      }
      return { move, milliseconds: this.#now() - start };
    } catch (error) {
      if (!(error instanceof ForfeitError)) throw error;
      return { fault: error.fault, milliseconds: this.#now() - start };
    }
  }

  /** Gives the fault, if the answer cannot be played. */
  #play(seat: Seat, { move, fault, milliseconds }: Answer): Fault | null {
    // A bot that returned something is timed, even if that was no move.
    if (fault && fault.kind !== "no-move") return fault;

    this.#effort[seat].milliseconds += milliseconds;
    this.#effort[seat].moves++;
    if (typeof move !== "string") return fault ?? { kind: "no-move", value: quote(move) };

    const refusal = orRefusal(() => this.#match.play(move, seat));
    if (!(refusal instanceof GameError)) return null;
    return { kind: "illegal", move: quote(move), error: refusalOf(refusal) };
  }
}
