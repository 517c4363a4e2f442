import { afterEach, expect, test, vi } from "vitest";
import { dayAt, dayNamed, formatDay, nameOfDay } from "./dates.ts";

afterEach(() => {
  vi.unstubAllEnvs();
});

test.each([
  ["America/Sao_Paulo", "2026-12-30T02:59:59Z", "2026-12-29"],
  ["America/Sao_Paulo", "2026-12-30T03:00:00Z", "2026-12-30"],
  ["Pacific/Kiritimati", "2026-12-30T10:00:00Z", "2026-12-31"],
  // The day on which its clocks go forward has only 23 hours.
  ["America/New_York", "2027-03-15T04:00:00Z", "2027-03-15"],
  ["UTC", "1970-01-01T00:00:00Z", "2026-12-28"],
])("in %s at %s, the puzzles are those of %s", (zone, instant, date) => {
  vi.stubEnv("TZ", zone);
  const day = dayAt(new Date(instant));
  expect(nameOfDay(day)).toBe(date);
  expect(formatDay(day, "en", { day: "numeric" })).toBe(String(Number(date.slice(-2))));
});

test("day 0 is a Monday, and a day's name leads back to it", () => {
  expect(formatDay(0, "en", { weekday: "long" })).toBe("Monday");
  for (let day = 0; day < 800; day += 11) expect(dayNamed(nameOfDay(day))).toBe(day);
});

test.each(["2026-12-27", "2027-02-30", "2027-1-5", "2027", "today", ""])("%j is no day", (name) => {
  expect(dayNamed(name)).toBeNull();
});
