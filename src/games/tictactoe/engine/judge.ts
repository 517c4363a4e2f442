/** What is proved of a move. Nothing here is ever an estimate. */
import { AlphaBeta, WIN } from "./alphaBeta.ts";
import type { Board } from "./board.ts";
import { beatenWithin, winWithin } from "./threats.ts";

/** With no more free cells than this, every move is solved to the end. */
export const SOLVED_CELLS = 16;

const MOST_FOURS = 16;
/** In marks made. */
const WORK_PER_MOVE = 6000;
const WORK_PER_POSITION = 100_000;
const LEAST_WORK_PER_MOVE = 300;

export type Verdict =
  | { readonly result: "draw" | "unknown" }
  | {
      readonly result: "win" | "loss";
      /** The winner's moves, the one judged included if it is the winner's. */
      readonly moves: number;
      /** False if a quicker win may exist, so that `moves` is "at most". */
      readonly exact: boolean;
    };

export class Judge {
  readonly #board: Board;
  readonly #solver: AlphaBeta | null;
  readonly #until: number;

  constructor(board: Board) {
    this.#board = board;
    this.#solver = board.freeCount <= SOLVED_CELLS ? new AlphaBeta(board) : null;
    this.#until = board.work + WORK_PER_POSITION;
  }

  /** The verdict on marking `cell` in the position that the board now has. */
  verdictOn(cell: number): Verdict {
    const board = this.#board;
    if (!this.#solver) return this.#verdictByThreats(cell);

    const score = this.#solver.scoreOfMove(cell, board.freeCount);
    if (score === 0) return { result: "draw" };

    const marksToCome = board.freeCount - (Math.abs(score) - WIN);
    return { result: score > 0 ? "win" : "loss", moves: Math.ceil(marksToCome / 2), exact: true };
  }

  #verdictByThreats(cell: number): Verdict {
    const board = this.#board;
    if (board.cellsLacking(board.turn, 1).includes(cell))
      return { result: "win", moves: 1, exact: true };

    const allowance = (): { moves: number; until: number } => ({
      moves: MOST_FOURS,
      until: board.work + (board.work < this.#until ? WORK_PER_MOVE : LEAST_WORK_PER_MOVE),
    });
    return board.after(cell, (): Verdict => {
      if (!board.mayForceWin(0) && !board.mayForceWin(1)) return { result: "draw" };

      // Any win in two is by a four, and the search of fours finds the shortest.
      const toWin = beatenWithin(board, allowance());
      if (toWin !== null) return { result: "win", moves: toWin + 1, exact: toWin === 1 };

      const toLose = winWithin(board, allowance());
      return toLose === null
        ? { result: "unknown" }
        : { result: "loss", moves: toLose, exact: toLose <= 2 };
    });
  }
}

/** Orders verdicts for the player who moves: a quick win first, and a quick loss last. */
export function rankOf(verdict: Verdict): number {
  if (verdict.result === "win") return WIN - verdict.moves;
  return verdict.result === "loss" ? verdict.moves - WIN : 0;
}
