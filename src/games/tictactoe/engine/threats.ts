/**
 * Proofs of a win by threats, on a board of any size. A number from here is certain: the win comes
 * within that many of the winner's moves. `null` only means that none was found.
 */
import { otherSeat } from "../../../core/game.ts";
import type { Board } from "./board.ts";

export interface Win {
  readonly cell: number;
  readonly moves: number;
}

export interface Bounds {
  /** The most moves that the winner may use. */
  readonly moves: number;
  /** The search gives up when the board's `work` reaches this. */
  readonly until: number;
}

/** A win for the side to move in which each move threatens to win at once, so each reply is forced. */
export function winByFours(
  board: Board,
  bounds: Bounds,
  failed = new Map<number, number>(),
): Win | null {
  const [winning] = board.cellsLacking(board.turn, 1);
  if (winning !== undefined) return { cell: winning, moves: 1 };
  if (bounds.moves < 2 || board.work >= bounds.until) return null;
  if ((failed.get(board.key) ?? 0) >= bounds.moves) return null;

  // Under threat itself, it can go on only if the block is a threat too.
  const dangers = board.cellsLacking(otherSeat(board.turn), 1);
  const fours = board
    .cellsLacking(board.turn, 2)
    .filter((cell) => dangers.every((danger) => danger === cell));

  let best: Win | null = null;
  for (const cell of fours) {
    const left: number = (best ? best.moves - 1 : bounds.moves) - 1;
    if (left < 1) break;
    const more: number | null = board.after(cell, () =>
      movesAfterFour(board, { ...bounds, moves: left }, failed),
    );
    if (more !== null) best = { cell, moves: more + 1 };
  }

  if (!best) failed.set(board.key, bounds.moves);
  return best;
}

/** The side to move faces a four and has no win of its own. */
function movesAfterFour(board: Board, bounds: Bounds, failed: Map<number, number>): number | null {
  const [block, another] = board.cellsLacking(otherSeat(board.turn), 1);
  if (another !== undefined) return 1;
  return board.after(block, () => winByFours(board, bounds, failed)?.moves ?? null);
}

/**
 * The moves within which the side to move is beaten whatever it does. Every reply is tried, so
 * that this is a proof; it stops at the first one that holds.
 */
export function beatenWithin(board: Board, bounds: Bounds): number | null {
  if (board.cellsLacking(board.turn, 1).length > 0) return null;

  const dangers = board.cellsLacking(otherSeat(board.turn), 1);
  if (dangers.length > 1) return 1;
  if (dangers.length === 0 && !board.afterPass(() => winByFours(board, bounds))) return null;

  let longest = 0;
  for (const reply of dangers.length > 0 ? dangers : board.promisingCells()) {
    const moves = board.after(reply, () => winWithin(board, bounds));
    if (moves === null) return null;
    longest = Math.max(longest, moves);
  }
  return longest;
}

/** By fours, or by blocking the other's four while a threat of its own still stands. */
export function winWithin(board: Board, bounds: Bounds): number | null {
  const win = winByFours(board, bounds);
  if (win) return win.moves;

  const dangers = board.cellsLacking(otherSeat(board.turn), 1);
  if (dangers.length !== 1 || bounds.moves < 2) return null;
  const more = board.after(dangers[0], () =>
    beatenWithin(board, { ...bounds, moves: bounds.moves - 1 }),
  );
  return more === null ? null : more + 1;
}
