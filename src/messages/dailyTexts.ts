/** What the daily page needs to say about a game's puzzles. */

import type { Puzzle } from "../core/daily.ts";
import type { Dictionary } from "./language.ts";

export interface PuzzleTexts<Setup = unknown> {
  /** What the player must do, such as "Eat 5 apples". */
  task(puzzle: Puzzle<Setup>): string;
  /** A result's count with its unit, such as "14 steps". */
  count(count: number): string;
  /** What stands beside a result, given `countToMatch`, such as "par is 12". Left out where every solution has that count. */
  comparison?(count: number): string;
}

export type DailyTexts<Setup = unknown> = Dictionary<PuzzleTexts<Setup>>;
