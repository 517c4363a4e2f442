/** The day's puzzle: eat so many apples in a maze, in the fewest steps. */
import type { DailyPuzzles, Day, Puzzle, PuzzleResult } from "../../core/daily.ts";
import { Match } from "../../core/match.ts";
import { createRandom, randomBelow, SEED_COUNT } from "../../core/random.ts";
import type { SnakeSetup } from "./board.ts";
import { type Pilot, pilots } from "./bots/pilots.ts";
import { snake } from "./game.ts";
import type { SnakeView } from "./rules.ts";

/** From Monday. Past dates depend on every number here, so none may change. */
const WEEK = [
  { width: 10, height: 14, apples: 3, goal: 5 },
  { width: 10, height: 14, apples: 3, goal: 7 },
  { width: 12, height: 16, apples: 3, goal: 9 },
  { width: 12, height: 16, apples: 3, goal: 11 },
  { width: 12, height: 16, apples: 5, goal: 14 },
  { width: 14, height: 18, apples: 5, goal: 17 },
  { width: 16, height: 20, apples: 5, goal: 20 },
] as const;

function puzzleOf(day: Day): Puzzle<SnakeSetup> {
  const { width, height, apples, goal } = WEEK[day % WEEK.length];
  const seed = randomBelow(createRandom(day, "daily maze"), SEED_COUNT);
  return { setup: { width, height, mode: "maze", apples }, seed, opening: [], goal };
}

function resultOf(
  { goal = 0 }: Puzzle<SnakeSetup>,
  match: Match<SnakeSetup, SnakeView>,
): PuzzleResult | null {
  const { score, steps, outcome } = match.view();
  const isSolved = score >= goal;
  return isSolved || outcome ? { isSolved, count: steps } : null;
}

/** The steps in which a pilot solves the puzzle, or infinity if it has not within `limit`. */
function stepsOf(pilot: Pilot, puzzle: Puzzle<SnakeSetup>, limit: number): number {
  const match = new Match(snake, puzzle.setup, puzzle.seed);
  while (match.moves.length < limit) {
    match.play(pilot.steer(match.view()));
    const result = resultOf(puzzle, match);
    if (result) return result.isSolved ? result.count : Number.POSITIVE_INFINITY;
  }
  return Number.POSITIVE_INFINITY;
}

/** `best` always gets there, and `easy` is mostly quicker. Neither plans past one apple, so both can be beaten. */
function countToMatch(puzzle: Puzzle<SnakeSetup>): number {
  const safely = stepsOf(pilots.best(), puzzle, Number.POSITIVE_INFINITY);
  return Math.min(safely, stepsOf(pilots.easy(), puzzle, safely));
}

export const daily: DailyPuzzles<SnakeSetup, SnakeView> = { puzzleOf, resultOf, countToMatch };
