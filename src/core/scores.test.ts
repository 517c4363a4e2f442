import { expect, test } from "vitest";
import { countingScore, recordScore, scoreLead } from "./scores.ts";

test.each([
  ["higher", [], 7, 7, 7],
  ["higher", [], 0, 0, null],
  ["lower", [0], 7, 7, 7],
  ["lower", [], 1, null, null],
  ["lower", [1], 7, null, null],
  [null, [0], undefined, null, null],
])("where %s is better, with winners %j and score %s", (better, winners, score, counts, record) => {
  const outcome = { winners, reason: "over", score };
  expect(countingScore(better, outcome, 0)).toBe(counts);
  expect(recordScore(better, outcome, 0)).toBe(record);
});

test("the lead is positive for the better score", () => {
  expect([scoreLead("higher", 9, 5), scoreLead("lower", 9, 5)]).toEqual([4, -4]);
});
