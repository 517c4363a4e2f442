/** What a game must say to have a puzzle for each day. */

import type { Match } from "./match.ts";

/**
 * Days since Monday 2026-12-28, which is day 0. Never negative. `day % 7` is the weekday, and 0,
 * Monday, is the easiest.
 */
export type Day = number;

export interface Puzzle<Setup = unknown> {
  readonly setup: Setup;
  readonly seed: number;
  /** Moves that are already made when the player starts. The player has the seat that moves next. */
  readonly opening: readonly string[];
  /** The puzzle's own number: the moves to win in, the things to collect, the level's par. */
  readonly goal?: number;
}

export interface PuzzleResult {
  readonly isSolved: boolean;
  /** Moves, steps, leaps or shots: fewer is better. */
  readonly count: number;
}

export interface DailyPuzzles<Setup = unknown, View = unknown> {
  /** Pure and instant. It uses no bot and no solver, so that a date's puzzle never changes. */
  puzzleOf(day: Day): Puzzle<Setup>;
  /** `null` while the try goes on. A try may be over before its match is; the page then ends the match. */
  resultOf(puzzle: Puzzle<Setup>, match: Match<Setup, View>): PuzzleResult | null;
  /** The other seat's move, in a puzzle that has one. Deterministic and quick (well under 100 ms). */
  reply?(view: View, puzzle: Puzzle<Setup>): string;
  /** The player's next move in the answer, where a puzzle has one. `null` once it is out of reach. */
  answer?(view: View, puzzle: Puzzle<Setup>): string | null;
  /** The count to compare a result with: the par, or what `best` needed. It may take a moment. */
  countToMatch(puzzle: Puzzle<Setup>): number;
}
