import { type Direction, OPPOSITE } from "./grid.ts";

/** Enough for a U-turn within one step. With more, mashed keys would steer long after. */
const MOST_WAITING = 2;

/** The turns that the player has asked for, to be taken one a step. */
export class TurnQueue {
  #waiting: Direction[] = [];

  /** Where something now going `heading` will go once it has taken them all. */
  finalHeading(heading: Direction): Direction {
    return this.#waiting.at(-1) ?? heading;
  }

  /** Going on or straight back is no turn, and must not use up a place. */
  add(turn: Direction, heading: Direction): void {
    const last = this.finalHeading(heading);
    if (turn === last || turn === OPPOSITE[last] || this.#waiting.length === MOST_WAITING) return;
    this.#waiting.push(turn);
  }

  take(heading: Direction): Direction {
    return this.#waiting.shift() ?? heading;
  }

  clear(): void {
    this.#waiting = [];
  }
}
