/** The daily puzzle: a composed level, to be won in the fewest leaps. */
import type { DailyPuzzles, Day, Puzzle } from "../../../core/daily.ts";
import { formatMap } from "../map.ts";
import type { CaperSetup, CaperView } from "../rules.ts";
import { CALENDAR } from "./calendar.ts";
import { compose } from "./compose.ts";

/** The seed changes nothing in Caper, so it tells the play screen which day this is. */
function puzzleOf(day: Day): Puzzle<CaperSetup> {
  // When the calendar ends, it begins again.
  const week = CALENDAR[Math.floor(day / 7) % CALENDAR.length];
  const [number, par] = week.split(" ")[day % 7].split(":").map(Number);
  return { setup: { map: formatMap(compose(number).level) }, seed: day, opening: [], goal: par };
}

export const daily: DailyPuzzles<CaperSetup, CaperView> = {
  puzzleOf,
  countToMatch: ({ goal }) => goal ?? 0,

  resultOf(_puzzle, match) {
    const { outcome, leaps } = match.view();
    return outcome ? { isSolved: outcome.reason === "escaped", count: leaps } : null;
  },
};
