/** How long a bot may go nowhere, in the games that do not end by themselves. */

import type { GameId } from "../games/registry.ts";
import type { SnakeView } from "../games/snake/rules.ts";
import type { Match } from "./match.ts";

interface Patience<View = unknown> {
  /** The most moves in a row that may leave `progress` as it was. */
  moves(view: View): number;
  progress(view: View): number;
}

/** A snake that follows a tour meets the apple within one lap of the board. */
const LAPS_FOR_AN_APPLE = 10;
const LEAPS_FOR_A_LEVEL = 500;

const snakePatience: Patience<SnakeView> = {
  moves: ({ setup }) => LAPS_FOR_AN_APPLE * setup.width * setup.height,
  progress: (view) => view.score,
};

const patience: Readonly<Record<GameId, Patience | null>> = {
  tictactoe: null,
  battleship: null,
  snake: snakePatience,
  caper: { moves: () => LEAPS_FOR_A_LEVEL, progress: () => 0 },
};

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
    const rule = patience[this.#match.game.id as GameId];
    if (!rule) return null;

    const now = { progress: rule.progress(view), moves: this.#match.moves.length };
    if (now.progress !== this.#advance.progress) this.#advance = now;
    const stall = now.moves - this.#advance.moves;
    return stall >= rule.moves(view) ? stall : null;
  }
}
