import { expect, test } from "vitest";
import { statisticsOf } from "./statistics.ts";

const match = (result, score, counts = true) => ({ result, score, counts });

test("where fewer is better only wins have a score, and assisted matches count for nothing", () => {
  const newestFirst = [match("win", 8), match("draw", 1), match("win", 2, false), match("win", 12)];
  expect(statisticsOf(newestFirst, "lower")).toMatchObject({
    played: 3,
    wins: 2,
    draws: 1,
    losses: 0,
    progress: [12, 8],
    meanScore: 10,
  });
});

test("without scores, progress is the share of points won", () => {
  const { progress, meanScore } = statisticsOf(
    [match("win", null), match("draw", null), match("loss", null)],
    null,
  );
  expect([progress, meanScore]).toEqual([[0, 50, 100], null]);
});

test("among four, first is 100, last is 0, and a tie for second is halfway", () => {
  const ranks = [
    [4, 1, 2, 3],
    [2, 1, 2, 4],
    [1, 2, 3, 4],
  ];
  const matches = ranks.map((each) => ({ ...match("loss", null), ranks: each }));
  expect(statisticsOf(matches, null).progress).toEqual([100, 50, 0]);
});

test("10,000 matches make a chart of 40 means", () => {
  const matches = Array.from({ length: 10_000 }, (_, age) => match("draw", 9999 - age));
  const { progress } = statisticsOf(matches, "higher");
  expect([progress.length, progress[0], progress[39]]).toEqual([40, 124.5, 9874.5]);
});
