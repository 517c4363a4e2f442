/** The daily puzzle: X to play, and to win in so many moves against the best defence. */
import type { DailyPuzzles, Day, Puzzle } from "../../../core/daily.ts";
import { gridOf, type TictactoeSetup } from "../grid.ts";
import { MARKS, type TictactoeView } from "../rules.ts";
import { BANK } from "./bank.ts";
import { DAILY_SETUP, GOALS, MIRRORINGS, mirrored, readCells } from "./board.ts";
import { movesLeftIn, movesMadeIn } from "./moves.ts";
import { Position } from "./position.ts";
import { bestDefence, O, winningMove, X } from "./prover.ts";

function puzzleOf(day: Day): Puzzle<TictactoeSetup> {
  const weekday = day % 7;
  const week = Math.floor(day / 7);
  const openings = BANK[weekday];
  // Each time through the bank, the board is mirrored another way.
  const mirroring = Math.floor(week / openings.length) % MIRRORINGS;
  const { names } = gridOf(DAILY_SETUP);
  const cells = readCells(openings[week % openings.length]);
  const opening = cells.map((cell) => names[mirrored(cell, mirroring)]);
  return { setup: DAILY_SETUP, seed: day, opening, goal: GOALS[weekday] };
}

function goalOf(puzzle: Puzzle<TictactoeSetup>): number {
  return puzzle.goal ?? 0;
}

function positionOf({ setup, cells }: TictactoeView): Position {
  const position = new Position(setup);
  for (const [cell, mark] of cells.entries()) {
    if (mark) position.mark(cell, mark === MARKS[X] ? X : O);
  }
  return position;
}

export const daily: Required<DailyPuzzles<TictactoeSetup, TictactoeView>> = {
  puzzleOf,
  countToMatch: goalOf,

  resultOf(puzzle, match) {
    const count = movesMadeIn(puzzle, match.view());
    if (!match.outcome && count < goalOf(puzzle)) return null;
    const hasWon = match.outcome?.winners.includes(X) === true;
    return { isSolved: hasWon && count <= goalOf(puzzle), count };
  },

  answer(view, puzzle) {
    const cell = winningMove(positionOf(view), movesLeftIn(puzzle, view));
    return cell === undefined ? null : gridOf(view.setup).names[cell];
  },

  reply(view, puzzle) {
    const cell = bestDefence(positionOf(view), movesLeftIn(puzzle, view));
    return cell === undefined ? view.legal[0] : gridOf(view.setup).names[cell];
  },
};
