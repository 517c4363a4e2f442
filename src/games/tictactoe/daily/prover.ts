/**
 * Says exactly whether X wins within so many moves, whatever O does. It shares nothing with the
 * bots, so that they may change while a date's puzzle and its defence stay as they are.
 */
import type { Position } from "./position.ts";

export const X = 0;
export const O = 1;
/** Enough moves to fill any line. */
export const EVERY_LINE = 5;

/** With X to move: can X make a line within `moves` of its own moves? */
export function winsWithin(position: Position, moves: number): boolean {
  if (position.winningCells(X).length > 0) return true;
  if (moves === 1) return false;

  const dangers = position.winningCells(O);
  if (dangers.length > 0) return winsBy(position, dangers[0], moves);
  if (position.canFork(X)) return true;
  if (moves === 2) return false;

  return position.cellsThatMatter([moves, moves - 1]).some((cell) => winsBy(position, cell, moves));
}

/** Whether a mark of X on `cell`, which makes no line yet, is the first of `moves` that win. */
export function winsBy(position: Position, cell: number, moves: number): boolean {
  position.mark(cell, X);
  const wins = !holdsFor(position, moves - 1);
  position.unmark(cell, X);
  return wins;
}

/** With O to move: can O keep X from a line for `moves` more of X's moves? */
function holdsFor(position: Position, moves: number): boolean {
  if (position.winningCells(O).length > 0) return true;

  const dangers = position.winningCells(X);
  if (dangers.length > 0) return holdsBy(position, dangers[0], moves);
  if (moves === 1 || (moves === 2 && !position.canFork(X))) return true;

  const replies = position.cellsThatMatter([moves, moves]);
  return replies.length === 0 || replies.some((cell) => holdsBy(position, cell, moves));
}

function holdsBy(position: Position, cell: number, moves: number): boolean {
  position.mark(cell, O);
  const holds = !winsWithin(position, moves);
  position.unmark(cell, O);
  return holds;
}

/** With X to move: the fewest moves in which X wins, or `null` if that is more than `limit`. */
export function fewestMoves(position: Position, limit: number): number | null {
  for (let moves = 1; moves <= limit; moves++) {
    if (winsWithin(position, moves)) return moves;
  }
  return null;
}

/** With X to move: a cell that wins within `moves`, if there is one. */
export function winningMove(position: Position, moves: number): number | undefined {
  const last = position.winningCells(X).at(0);
  if (last !== undefined || moves === 1) return last;
  return position.cellsThatMatter([moves, moves - 1]).find((cell) => winsBy(position, cell, moves));
}

/**
 * O's move when X has `movesLeft`: one that outlasts them if there is one, and else the one that
 * holds out longest. Of equals it takes the most promising. `undefined` if no line is still open.
 */
export function bestDefence(position: Position, movesLeft: number): number | undefined {
  const forced = position.winningCells(O).at(0) ?? position.winningCells(X).at(0);
  if (forced !== undefined) return forced;

  const replies = position.cellsThatMatter([EVERY_LINE, EVERY_LINE]);
  let best = replies.at(0);
  let heldFor = 0;
  for (const cell of replies) {
    while (heldFor < movesLeft && holdsBy(position, cell, heldFor + 1)) {
      best = cell;
      heldFor++;
    }
  }
  return best;
}
