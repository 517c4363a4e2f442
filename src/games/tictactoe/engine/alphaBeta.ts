/**
 * Alpha-beta with a transposition table. Searching every move to the end gives exact scores;
 * with a lesser `width` or `depth` they are estimates.
 *
 * A score is for the side to move. A win scores `WIN` plus the cells then still free, so that
 * sooner is better, and the score does not depend on the way to the position.
 */
import { otherSeat } from "../../../core/game.ts";
import type { Board } from "./board.ts";
import { winByFours } from "./threats.ts";

export const WIN = 1_000_000;
export const UNBOUNDED = 2 * WIN;

/** Where the search stops, it still looks for a win by this many fours. */
const FOURS_AT_HORIZON = 4;

interface Entry {
  readonly depth: number;
  readonly atLeast: number;
  readonly atMost: number;
  readonly bestCell: number;
}

export class AlphaBeta {
  readonly #board: Board;
  readonly #width: number;
  readonly #until: number;
  readonly #table = new Map<number, Entry>();

  /** It tries `width` moves in a position, and gives up when the board's `work` reaches `until`. */
  constructor(board: Board, width = board.freeCount, until = Number.POSITIVE_INFINITY) {
    this.#board = board;
    this.#width = width;
    this.#until = until;
  }

  /** Once this is true, the search has given up and its scores must not be used. */
  get isSpent(): boolean {
    return this.#board.work >= this.#until;
  }

  /** The score of marking `cell`. Outside `low` to `high` it is only a bound. */
  scoreOfMove(cell: number, depth: number, low = -UNBOUNDED, high = UNBOUNDED): number {
    const board = this.#board;
    if (board.cellsLacking(board.turn, 1).includes(cell)) return WIN + board.freeCount - 1;
    return 0 - board.after(cell, () => this.#score(depth - 1, -high, -low));
  }

  #score(depth: number, low: number, high: number): number {
    const board = this.#board;
    const other = otherSeat(board.turn);
    if (board.cellsLacking(board.turn, 1).length > 0) return WIN + board.freeCount - 1;

    // A forced block is no choice, so it costs no depth.
    const dangers = board.cellsLacking(other, 1);
    if (dangers.length > 1) return -(WIN + board.freeCount - 2);
    if (dangers.length === 1) return this.scoreOfMove(dangers[0], depth + 1, low, high);

    const [canWin, canLose] = [board.mayForceWin(board.turn), board.mayForceWin(other)];
    if ((!canWin && (!canLose || low >= 0)) || (!canLose && high <= 0)) return 0;
    if (depth > 0 && !this.isSpent)
      return this.#search(Math.min(depth, board.freeCount), low, high);

    const win = winByFours(board, { moves: FOURS_AT_HORIZON, until: this.#until });
    return win ? WIN + board.freeCount - (2 * win.moves - 1) : board.worth();
  }

  #search(depth: number, low: number, high: number): number {
    const board = this.#board;
    const known = this.#table.get(board.key);
    if (known && known.depth >= depth) {
      if (known.atLeast >= high || known.atLeast === known.atMost) return known.atLeast;
      if (known.atMost <= low) return known.atMost;
    }

    const promising = board.promisingCells(this.#width);
    const cells = known
      ? [known.bestCell, ...promising.filter((cell) => cell !== known.bestCell)]
      : promising;

    let best = -UNBOUNDED;
    let [bestCell] = cells;
    for (const cell of cells) {
      const score = this.scoreOfMove(cell, depth, Math.max(low, best), high);
      if (score > best) [best, bestCell] = [score, cell];
      if (best >= high) break;
    }

    this.#table.set(board.key, {
      depth,
      atLeast: best > low ? best : -UNBOUNDED,
      atMost: best < high ? best : UNBOUNDED,
      bestCell,
    });
    return best;
  }
}
