/** The tries at a day's puzzle: the first, which counts, and the practice after it. */

import type { DailyPuzzles, Day, Puzzle } from "../../../core/daily.ts";
import { conditionsIn } from "../../../core/description.ts";
import type { ArcadeGame } from "../../../core/game.ts";
import { Match } from "../../../core/match.ts";
import { playerSeatOf } from "../../../core/players.ts";
import type { EndedTry } from "../../../formats/dailyTry.ts";
import { choicesOf } from "../../play/choices.ts";
import { fileMatch } from "../../play/history/history.ts";
import { DAILY_CATEGORY } from "../../play/history/summary.ts";
import type { SessionPlan } from "../../play/plans.ts";
import { nameOfDay } from "./dates.ts";
import { slotOf } from "./progress.ts";
import { dailyResults, type FirstTry } from "./results.ts";

function startTry(game: ArcadeGame, puzzle: Puzzle): Match {
  const match = new Match(game, puzzle.setup, puzzle.seed);
  for (const move of puzzle.opening) match.play(move);

  match.meta = {
    // A condition, such as a speed, is no part of a puzzle: the player keeps their own.
    ...conditionsIn(game, choicesOf(game).value),
    ...(match.seats.length > 1 && { opponent: "best", seat: match.toMove[0] }),
    givenMoves: puzzle.opening.length,
  };
  return match;
}

/** Stores a result unless the puzzle has one, from any tab. Says whether it did. */
function keepIfFirst(date: string, gameId: string, result: Omit<FirstTry, "time">): boolean {
  let isFirst = false;
  dailyResults.update((all) => {
    isFirst = all[date]?.[gameId] === undefined;
    const firstTry = { ...result, time: Date.now() };
    return isFirst ? { ...all, [date]: { ...all[date], [gameId]: firstTry } } : all;
  });
  return isFirst;
}

/** The plan is tied to its day, so midnight changes nothing in a try. */
export function dailyPlan(
  game: ArcadeGame,
  puzzles: DailyPuzzles,
  day: Day,
): SessionPlan<unknown, unknown> & { readonly puzzle: Puzzle } {
  const puzzle = puzzles.puzzleOf(day);
  const date = nameOfDay(day);

  function onFinish(match: Match): void {
    // The last move may be the resignation that only closed a try which was already over.
    const beforeTheEnd = match.at(match.moves.length - 1);
    const result = puzzles.resultOf(puzzle, beforeTheEnd) ??
      puzzles.resultOf(puzzle, match) ?? { isSolved: false, count: 0 };

    const toMatch = result.isSolved ? puzzles.countToMatch(puzzle) : undefined;
    const isFirst = keepIfFirst(date, game.id, { ...result, toMatch });
    match.meta.daily = { date, ...result, isFirst } satisfies EndedTry;
    if (isFirst) void fileMatch(match, DAILY_CATEGORY, playerSeatOf(match));
  }

  return {
    game,
    puzzle,
    slot: slotOf(day, game.id),
    newMatch: () => startTry(game, puzzle),
    endsEarly: (match) => puzzles.resultOf(puzzle, match) !== null,
    mustBeFinished: () => dailyResults.value[date]?.[game.id] === undefined,
    onFinish,
    isUnfiled: true,
  };
}
