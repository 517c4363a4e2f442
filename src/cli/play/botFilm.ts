import type { Match } from "../../core/match.ts";
import type { Position } from "../../core/timeline.ts";
import type { Film } from "../playbackScreen.ts";
import { positionOf, type Table } from "./table.ts";

/** A solo game that its bot plays only as far as it is watched. */
export class BotFilm implements Film {
  readonly match: Match;
  readonly #table: Table;
  #hasEnded = false;

  constructor(table: Table) {
    this.match = table.match;
    this.#table = table;
  }

  get length(): number | null {
    return this.#hasEnded || this.match.outcome ? this.match.moves.length : null;
  }

  at(asked: number): Position {
    const { match } = this;
    while (this.length === null && match.moves.length < asked) {
      this.#hasEnded = !this.#table.playBot();
    }

    const position = Math.max(0, Math.min(asked, match.moves.length));
    const move = position > 0 ? { text: match.moves[position - 1], seat: 0 as const } : null;
    return positionOf(position === match.moves.length ? match : match.at(position), move);
  }
}
