/** How `best` chooses: by what is proved first, and only then by estimate. */
import { AlphaBeta, UNBOUNDED, WIN } from "./alphaBeta.ts";
import type { Board } from "./board.ts";
import { Judge, rankOf, SOLVED_CELLS, type Verdict } from "./judge.ts";

const FIRST_MOVES = 18;
const LATER_MOVES = 9;
/** In marks made. */
const WORK_PER_SEARCH = 60_000;

export interface Analysis {
  /** By cell; `null` where it is taken. */
  readonly verdicts: readonly (Verdict | null)[];
  /** The moves that are equally best. */
  readonly choices: readonly number[];
}

export function analyse(board: Board): Analysis {
  const judge = new Judge(board);
  const cells = board.promisingCells();
  const verdicts: (Verdict | null)[] = board.grid.names.map(() => null);
  const ranks = cells.map((cell) => {
    verdicts[cell] = judge.verdictOn(cell);
    return rankOf(verdicts[cell]);
  });

  const top = Math.max(...ranks);
  const soundest = cells.filter((_, index) => ranks[index] === top);
  if (soundest.length === 1 || top !== 0) return { verdicts, choices: soundest };

  if (board.freeCount <= SOLVED_CELLS)
    return { verdicts, choices: trickiest(board, judge, soundest) };
  const isOpening = board.freeCount === verdicts.length;
  return { verdicts, choices: isOpening ? middleCells(board) : [bestByEstimate(board, soundest)] };
}

/** The cells that the most lines pass through. */
function middleCells({ grid }: Board): number[] {
  const most = Math.max(...grid.linesThrough.map((lines) => lines.length));
  return [...grid.names.keys()].filter((cell) => grid.linesThrough[cell].length === most);
}

/** Of moves that draw, those that leave the opponent the most ways to lose. */
function trickiest(board: Board, judge: Judge, cells: readonly number[]): number[] {
  const traps = cells.map((cell) =>
    board.after(
      cell,
      () => board.freeCells().filter((reply) => judge.verdictOn(reply).result === "loss").length,
    ),
  );
  const most = Math.max(...traps);
  return cells.filter((_, index) => traps[index] === most);
}

/** Searches ever deeper until its work is spent, and keeps the last full answer. */
function bestByEstimate(board: Board, cells: readonly number[]): number {
  const search = new AlphaBeta(board, LATER_MOVES, board.work + WORK_PER_SEARCH);
  let order = cells.slice(0, FIRST_MOVES);

  for (let depth = 2; depth <= board.freeCount; depth++) {
    let best = { cell: order[0], score: -UNBOUNDED };
    for (const cell of order) {
      const score = search.scoreOfMove(cell, depth, best.score);
      if (search.isSpent) return best.cell;
      if (score > best.score) best = { cell, score };
    }

    // If all seem to lose, it keeps the move that did not lose in a shallower search.
    if (best.score <= -WIN) break;
    order = [best.cell, ...order.filter((cell) => cell !== best.cell)];
    if (best.score >= WIN) break;
  }
  return order[0];
}
