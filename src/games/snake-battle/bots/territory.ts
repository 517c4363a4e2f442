/**
 * A snake's territory is the cells that it can reach before any other. All heads spread out at
 * once, one step at a time. The longer snake takes a cell that two reach together, and a cell under
 * a body counts once the tail has passed it.
 */

import type { Seat } from "../../../core/game.ts";
import { OUTSIDE } from "../../../core/grid.ts";
import type { TrialBoard } from "./trialBoard.ts";
import { NOBODY_HERE } from "./trialBoard.ts";

/** Two snakes of one length reach this cell together. */
export const CONTESTED = -2;
export const NO_APPLE = 1000;

export class Territory {
  /** By cell: a seat, `NOBODY_HERE` or `CONTESTED`. */
  readonly owners: Int8Array;
  /** By seat: its cells, its apples, and 1 if it can follow a tail. */
  readonly cells = new Int16Array(4);
  readonly apples = new Int16Array(4);
  readonly reachesATail = new Uint8Array(4);
  /** By seat: the steps to the nearest apple in its territory, or `NO_APPLE`. */
  readonly appleSteps = new Int16Array(4);

  readonly #board: TrialBoard;
  readonly #steps: Int16Array;
  readonly #queue: Int16Array;
  readonly #lengths = new Int16Array(4);

  constructor(board: TrialBoard) {
    this.#board = board;
    this.owners = new Int8Array(board.cellCount);
    this.#steps = new Int16Array(board.cellCount);
    this.#queue = new Int16Array(board.cellCount);
  }

  /** Measures the board as it now stands, and gives the number of cells that it visited. */
  measure(): number {
    const board = this.#board;
    const { neighbours } = board;
    const { owners } = this;
    const steps = this.#steps;
    const queue = this.#queue;
    const lengths = this.#lengths;
    let queued = this.#startAtTheHeads();

    for (let next = 0; next < queued; next++) {
      const cell = queue[next];
      const seat = owners[cell];
      if (seat === CONTESTED) continue;
      this.#count(cell, seat);

      const step = steps[cell] + 1;
      for (let way = cell * 4; way < cell * 4 + 4; way++) {
        const target = neighbours[way];
        if (target === OUTSIDE) continue;

        const owner = owners[target];
        if (owner === NOBODY_HERE) {
          const freeIn = board.freeIn(target);
          if (freeIn > step) continue;
          if (freeIn > 0) this.reachesATail[seat] = 1;
          owners[target] = seat;
          steps[target] = step;
          queue[queued++] = target;
        } else if (owner !== seat && owner !== CONTESTED && steps[target] === step) {
          if (lengths[seat] > lengths[owner]) owners[target] = seat;
          else if (lengths[seat] === lengths[owner]) owners[target] = CONTESTED;
        }
      }
    }
    return queued;
  }

  /** Gives the number of heads. */
  #startAtTheHeads(): number {
    this.owners.fill(NOBODY_HERE);
    let heads = 0;
    for (const snake of this.#board.snakes) {
      const { seat } = snake;
      this.cells[seat] = 0;
      this.reachesATail[seat] = 0;
      this.apples[seat] = 0;
      this.appleSteps[seat] = NO_APPLE;
      if (!snake.isAlive) continue;

      this.#lengths[seat] = snake.length;
      this.owners[snake.headCell] = seat;
      this.#steps[snake.headCell] = 0;
      this.#queue[heads++] = snake.headCell;
    }
    return heads;
  }

  #count(cell: number, seat: Seat): void {
    this.cells[seat]++;
    if (this.#board.apples[cell] === 0) return;
    if (this.apples[seat]++ === 0) this.appleSteps[seat] = this.#steps[cell];
  }
}
