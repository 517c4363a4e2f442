/** A recording that can be wound to any move. */
import type { Outcome, Seat } from "../core/game.ts";
import type { Match } from "../core/match.ts";
import { clamp } from "../core/numbers.ts";
import { parseRecording } from "../core/recording.ts";
import { loadMatch } from "./loadMatch.ts";

/** Further ahead than this, starting from one of the match's checkpoints is quicker. */
const LONGEST_WALK = 256;

export interface Played {
  readonly text: string;
  readonly seat: Seat;
}

/** The match as it stood after `position` moves. */
export interface Still<View = unknown> {
  readonly position: number;
  /** By seat. */
  readonly views: readonly View[];
  /** The move that led here; `null` at the start. */
  readonly move: Played | null;
  readonly outcome: Outcome | null;
}

export class Reel<Setup = unknown, View = unknown> {
  /** With all its moves. */
  readonly match: Match<Setup, View>;
  readonly length: number;
  readonly #movers: Uint8Array;
  #wound: Match<Setup, View>;

  /** Throws a `GameError` if the recording cannot be played. */
  constructor(recording: string) {
    this.match = loadMatch(recording) as Match<Setup, View>;
    this.length = this.match.moves.length;
    this.#wound = this.match.at(0);

    this.#movers = new Uint8Array(this.length);
    let filled = 0;
    for (const { seat, count } of parseRecording(recording).runs) {
      this.#movers.fill(seat, filled, filled + count);
      filled += count;
    }
  }

  /** A position beyond either end gives that end. */
  stillAt(asked: number): Still<View> {
    const position = clamp(asked, 0, this.length);
    const wound = this.#windTo(position);
    return {
      position,
      views: wound.game.seats(wound.setup).map((seat) => wound.view(seat)),
      move: position > 0 ? this.#played(position - 1) : null,
      outcome: wound.outcome,
    };
  }

  #played(index: number): Played {
    return { text: this.match.moves[index], seat: this.#movers[index] as Seat };
  }

  #windTo(position: number): Match<Setup, View> {
    const from = this.#wound.moves.length;
    if (position < from || position > from + LONGEST_WALK) {
      this.#wound = this.match.at(position);
      return this.#wound;
    }

    for (let index = from; index < position; index++) {
      const { text, seat } = this.#played(index);
      this.#wound.play(text, seat);
    }
    return this.#wound;
  }
}
