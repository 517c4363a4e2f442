/** Plays a match between bots that cannot be trusted to behave, for the arena and the lab. */
import { GameError, orRefusal, quote, type Refusal, refusalOf } from "../core/errors.ts";
import type { Outcome, Seat } from "../core/game.ts";
import type { Match } from "../core/match.ts";
import { RESIGN } from "../core/notation.ts";
import { StallWatch } from "../core/stalls.ts";

/** Why a bot lost by default. It is plain data, which messages/forfeits.ts puts into words. */
export type Fault =
  | { readonly kind: "threw"; readonly message: string; readonly line?: number }
  | { readonly kind: "no-move"; readonly value: string }
  | { readonly kind: "illegal"; readonly move: string; readonly error: Refusal }
  | { readonly kind: "timeout"; readonly seconds: number }
  | { readonly kind: "crashed" }
  | { readonly kind: "stalled"; readonly moves: number };

/** What a contender throws to give up the match. Anything else is a fault of the program's own. */
export class Forfeiture extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.kind);
    this.fault = fault;
  }
}

/** A bot that may answer later, and with anything. */
export type Contender = (view: unknown) => unknown;

export interface Forfeit {
  readonly seat: Seat;
  /** The number of the move that the bot failed to make, from 1. */
  readonly move: number;
  readonly fault: Fault;
}

export interface Result {
  readonly outcome: Outcome;
  readonly forfeit: Forfeit | null;
  /** By seat. */
  readonly effort: readonly { readonly moves: number; readonly milliseconds: number }[];
}

export class Referee {
  readonly #match: Match;
  readonly #contenders: readonly Contender[];
  readonly #now: () => number;
  readonly #effort: { moves: number; milliseconds: number }[];
  readonly #watch: StallWatch;
  #forfeit: Forfeit | null = null;

  /** `contenders` go by seat, and `now` gives milliseconds. */
  constructor(match: Match, contenders: readonly Contender[], now: () => number) {
    this.#match = match;
    this.#contenders = contenders;
    this.#now = now;
    this.#watch = new StallWatch(match);
    this.#effort = contenders.map(() => ({ moves: 0, milliseconds: 0 }));
  }

  /** `null` until the match is over. */
  get result(): Result | null {
    const { outcome } = this.#match;
    return outcome && { outcome, forfeit: this.#forfeit, effort: this.#effort };
  }

  async playOut(): Promise<Result> {
    while (!this.#match.outcome) await this.step();
    return this.result as Result;
  }

  /** Plays one move. A forfeit is recorded as a resignation, so the recording is a legal one. */
  async step(seat: Seat = this.#match.toMove[0]): Promise<void> {
    try {
      const view = this.#match.view(seat);
      const moves = this.#watch.stallIn(view);
      if (moves !== null) throw new Forfeiture({ kind: "stalled", moves });
      this.#play(seat, await this.#ask(seat, view));
    } catch (error) {
      if (!(error instanceof Forfeiture)) throw error;
      this.#forfeit = { seat, move: this.#match.moves.length + 1, fault: error.fault };
      this.#match.play(RESIGN, seat);
    }
  }

  async #ask(seat: Seat, view: unknown): Promise<unknown> {
    const start = this.#now();
    const answer = this.#contenders[seat](view);
    // Waiting for what is no promise would add the wait to a quick bot's time.
    const move = typeof answer === "string" ? answer : await answer;

    this.#effort[seat].milliseconds += this.#now() - start;
    this.#effort[seat].moves++;
    return move;
  }

  #play(seat: Seat, move: unknown): void {
    if (typeof move !== "string") throw new Forfeiture({ kind: "no-move", value: quote(move) });

    const refusal = orRefusal(() => this.#match.play(move, seat));
    if (refusal instanceof GameError) {
      throw new Forfeiture({ kind: "illegal", move: quote(move), error: refusalOf(refusal) });
    }
  }
}
