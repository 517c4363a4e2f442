/**
 * Alpha-beta with a transposition table. It searches to the end of the game, so its scores are exact.
 *
 * A score is for the side to move. A win scores `WIN` plus the cells then still free, so that
 * sooner is better, and the score does not depend on the way to the position.
 */
import { otherSeat } from "../../../core/game.ts";
import type { Board } from "./board.ts";

export const WIN = 1_000_000;
const UNBOUNDED = 2 * WIN;

interface Entry {
  readonly atLeast: number;
  readonly atMost: number;
}

export class AlphaBeta {
  readonly #board: Board;
  readonly #table = new Map<number, Entry>();

  constructor(board: Board) {
    this.#board = board;
  }

  /** The score of marking `cell`. Outside `low` to `high` it is only a bound. */
  scoreOfMove(cell: number, low = -UNBOUNDED, high = UNBOUNDED): number {
    const board = this.#board;
    if (board.cellsLacking(board.turn, 1).includes(cell)) return WIN + board.freeCount - 1;
    return 0 - board.after(cell, () => this.#score(-high, -low));
  }

  #score(low: number, high: number): number {
    const board = this.#board;
    const other = otherSeat(board.turn);
    if (board.cellsLacking(board.turn, 1).length > 0) return WIN + board.freeCount - 1;

    const dangers = board.cellsLacking(other, 1);
    if (dangers.length > 1) return -(WIN + board.freeCount - 2);
    if (dangers.length === 1) return this.scoreOfMove(dangers[0], low, high);

    const [canWin, canLose] = [board.mayForceWin(board.turn), board.mayForceWin(other)];
    if ((!canWin && (!canLose || low >= 0)) || (!canLose && high <= 0)) return 0;
    return this.#search(low, high);
  }

  #search(low: number, high: number): number {
    const board = this.#board;
    const known = this.#table.get(board.key);
    if (known) {
      if (known.atLeast >= high || known.atLeast === known.atMost) return known.atLeast;
      if (known.atMost <= low) return known.atMost;
    }

    let best = -UNBOUNDED;
    for (const cell of board.promisingCells()) {
      best = Math.max(best, this.scoreOfMove(cell, Math.max(low, best), high));
      if (best >= high) break;
    }

    this.#table.set(board.key, {
      atLeast: best > low ? best : -UNBOUNDED,
      atMost: best < high ? best : UNBOUNDED,
    });
    return best;
  }
}
