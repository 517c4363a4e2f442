/** The result of each first try. The home page reads these, so this file imports no rules. */

import * as v from "valibot";
import type { Day } from "../../../core/daily.ts";
import { stored } from "../../kit/storage.ts";
import { nameOfDay } from "./dates.ts";

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const resultSchema = v.object({
  isSolved: v.boolean(),
  count: whole,
  /** The count to match when the try ended, so that a better bot takes no star away. */
  toMatch: v.optional(whole),
  /** When the try ended, in milliseconds since 1970. */
  time: v.number(),
});
export type FirstTry = v.InferOutput<typeof resultSchema>;

/** By date, and then by game. */
export const dailyResults = stored(
  "daily",
  v.record(v.string(), v.record(v.string(), resultSchema)),
  {},
);

/** By game. */
export function resultsOn(day: Day): Readonly<Record<string, FirstTry | undefined>> {
  return dailyResults.value[nameOfDay(day)] ?? {};
}

/** A day is played once any of its puzzles has a result, on that day or later. */
export function isPlayed(day: Day): boolean {
  return Object.keys(resultsOn(day)).length > 0;
}

/** The played days in a row that reach today. While today is still to play, yesterday will do. */
export function streakAt(today: Day): number {
  let last = today;
  // A traveller may already have played tomorrow.
  while (isPlayed(last + 1)) last++;
  if (!isPlayed(last)) last--;

  let length = 0;
  while (isPlayed(last - length)) length++;
  return length;
}
