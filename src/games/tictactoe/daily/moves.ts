/** Counts a puzzle's moves. The play screen needs this, and not the bank or the prover. */
import type { Puzzle } from "../../../core/daily.ts";
import type { TictactoeView } from "../rules.ts";

/** The marks that the player has made since the opening. */
export function movesMadeIn({ opening }: Puzzle, { cells }: TictactoeView): number {
  return Math.ceil((cells.filter(Boolean).length - opening.length) / 2);
}

export function movesLeftIn(puzzle: Puzzle, view: TictactoeView): number {
  return (puzzle.goal ?? 0) - movesMadeIn(puzzle, view);
}
