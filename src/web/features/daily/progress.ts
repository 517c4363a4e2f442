/** What the player has done so far: tries under way, open days, totals, and merging with a backup. */

import type { Day } from "../../../core/daily.ts";
import { entryKeys } from "../../kit/storage.ts";
import { mergedPart, mergeTables } from "../../play/backupPart.ts";
import { savedMatchKey } from "../../play/savedMatch.ts";
import { dayNamed, nameOfDay } from "./dates.ts";
import { dailyResults, type FirstTry, isPlayed } from "./results.ts";

export function slotOf(day: Day, gameId: string): string {
  return `daily/${nameOfDay(day)}/${gameId}`;
}

export function isUnderWay(day: Day, gameId: string): boolean {
  return entryKeys().includes(savedMatchKey(slotOf(day, gameId)));
}

/** A day that was begun stays open, even if the clock or the time zone has since gone back. */
export function isOpen(day: Day, today: Day): boolean {
  if (day <= today || isPlayed(day)) return true;
  const anyGame = savedMatchKey(slotOf(day, ""));
  return entryKeys().some((key) => key.startsWith(anyGame));
}

/** In order. */
export function playedDays(): Day[] {
  const days = Object.keys(dailyResults.value).flatMap((name) => dayNamed(name) ?? []);
  return days.filter(isPlayed).sort((one, other) => one - other);
}

export function longestStreak(): number {
  const days = playedDays();
  let longest = 0;
  let length = 0;
  for (const [index, day] of days.entries()) {
    length = days[index - 1] === day - 1 ? length + 1 : 1;
    longest = Math.max(longest, length);
  }
  return longest;
}

export function solvedCount(): number {
  const results = Object.values(dailyResults.value).flatMap((byGame) => Object.values(byGame));
  return results.filter(({ isSolved }) => isSolved).length;
}

function earlier(here: FirstTry, imported: FirstTry): FirstTry {
  return imported.time < here.time ? imported : here;
}

/** Of a puzzle that was tried on two devices, the earlier try was the first. */
export const dailyBackupPart = mergedPart(dailyResults, (here, imported) =>
  mergeTables(here, imported, (one, other) => mergeTables(one, other, earlier)),
);
