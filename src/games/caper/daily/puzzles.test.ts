import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { startMatch } from "../../../library.ts";
import { caper } from "../game.ts";
import { parseMap } from "../map.ts";
import { mirrored } from "./compose.ts";
import { BANDS, gradeOf, isInBand } from "./grade.ts";
import { PROOFS } from "./proofs.testing.ts";
import { daily } from "./puzzles.ts";

const daysFrom = (first, count) => Array.from({ length: count }, (_, day) => first + day);
const YEAR = daysFrom(0, 371);
const levelOf = (day) => parseMap(daily.puzzleOf(day).setup.map);

function proofOf(day) {
  const [ease, ...leaps] = PROOFS[day].split(" ");
  return { leaps, ease: Number(ease) };
}

function resultAfter(day, moves) {
  const puzzle = daily.puzzleOf(day);
  const match = startMatch(caper, puzzle.setup, puzzle.seed);
  for (const move of moves) match.play(move);
  return daily.resultOf(puzzle, match);
}

function expectWinsInPar(days) {
  for (const day of days) {
    const count = daily.countToMatch(daily.puzzleOf(day));
    expect(resultAfter(day, proofOf(day).leaps), `day ${day}`).toEqual({ isSolved: true, count });
  }
}

function hashOf(days) {
  const puzzles = JSON.stringify(days.map(daily.puzzleOf));
  return createHash("sha256").update(puzzles).digest("hex").slice(0, 8);
}

test("the first week never changes, and its first days are won in par", () => {
  expect(hashOf(daysFrom(0, 7))).toBe("c93e60ad");
  expectWinsInPar(daysFrom(0, 3));
});

test("a try goes on until it ends, and giving up solves nothing", () => {
  const [first] = proofOf(0).leaps;
  expect(resultAfter(0, [first])).toBeNull();
  expect(resultAfter(0, [first, "resign"])).toEqual({ isSolved: false, count: 1 });
});

test("a death solves nothing", () => {
  expect(resultAfter(6, ["-40:10"])).toEqual({ isSolved: false, count: 1 });
});

test("after 53 weeks the levels come round again, on the same weekdays", () => {
  expect(daily.puzzleOf(371)).toEqual({ ...daily.puzzleOf(0), seed: 371 });
  expect(daily.puzzleOf(100 * 371 + 370).setup).toEqual(daily.puzzleOf(370).setup);
});

test("every proof is within its weekday's band", () => {
  expect(YEAR.filter((day) => !isInBand(proofOf(day), BANDS[day % 7]))).toEqual([]);
});

test("a year of puzzles never changes", { tags: "slow" }, () => {
  expect(daysFrom(0, 7).map((part) => hashOf(daysFrom(53 * part, 53)))).toEqual([
    "e79dacb1",
    "25a3e374",
    "d6724110",
    "64bf15c0",
    "c02515d0",
    "a43ae9e8",
    "a46b3530",
  ]);
});

test("every day's level is won in its par", { tags: "slow" }, () => {
  expectWinsInPar(YEAR);
});

test("no level is another's twin or mirror image", { tags: "slow" }, () => {
  const seen = new Set();
  for (const day of YEAR) {
    const level = levelOf(day);
    expect(seen.has(level.blocks.join()), `day ${day}`).toBe(false);
    seen.add(level.blocks.join()).add(mirrored(level).blocks.join());
  }
});

// Grading a whole year would take a minute. Thirteen days apart, the weekdays take turns.
test("the solver finds the same par and ease on every thirteenth day", { tags: "slow" }, () => {
  for (const day of YEAR.filter((day) => day % 13 === 0)) {
    const { leaps, ease } = gradeOf(levelOf(day));
    const expected = [daily.puzzleOf(day).goal, proofOf(day).ease];
    expect([leaps.length, ease], `day ${day}`).toEqual(expected);
  }
});
