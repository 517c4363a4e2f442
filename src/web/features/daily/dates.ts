/** Turns dates into the numbers of days and back. Only `dayAt` depends on the time zone. */

import type { Day } from "../../../core/daily.ts";
import type { Language } from "../../../messages/language.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const DAY_ZERO = Date.UTC(2026, 11, 28);

/** The day that the player's own calendar shows. A clock that is set too early gets day 0. */
export function dayAt(now: Date): Day {
  const midnight = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return Math.max(0, (midnight - DAY_ZERO) / DAY_MS);
}

/** Read it only in UTC, where every day is equally long. */
export function dateOf(day: number): Date {
  return new Date(DAY_ZERO + day * DAY_MS);
}

/** Such as `2026-12-28`: how a day is written in links and in storage. */
export function nameOfDay(day: Day): string {
  return dateOf(day).toISOString().slice(0, "yyyy-mm-dd".length);
}

/** `null` for a date that does not exist, or that comes before day 0. */
export function dayNamed(name: string): Day | null {
  const day = (Date.parse(name) - DAY_ZERO) / DAY_MS;
  return Number.isInteger(day) && day >= 0 && nameOfDay(day) === name ? day : null;
}

export function formatDay(day: Day, language: Language, parts: Intl.DateTimeFormatOptions): string {
  return dateOf(day).toLocaleDateString(language, { ...parts, timeZone: "UTC" });
}
