/** Notices a bot that goes nowhere, in a game that does not end by itself. */
import type { Match } from "./match.ts";

/** Follows one match from its start, and must be asked before each of the bot's moves. */
export class StallWatch {
  readonly #match: Match;
  /** The progress last made, and after how many moves. */
  #advance = { progress: 0, moves: 0 };

  constructor(match: Match) {
    this.#match = match;
  }

  /** The moves made without progress, once they are too many, and until then `null`. */
  stallIn(view: unknown): number | null {
    const rule = this.#match.game.description?.stallLimit;
    if (!rule) return null;

    const now = { progress: rule.progress(view), moves: this.#match.moves.length };
    if (now.progress !== this.#advance.progress) this.#advance = now;
    const stall = now.moves - this.#advance.moves;
    return stall >= rule.moves(view) ? stall : null;
  }
}
