import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { createBot, startMatch } from "../../library.ts";
import { daily } from "./daily.ts";
import { snake } from "./game.ts";

const daysFrom = (first, count) => Array.from({ length: count }, (_, day) => first + day);

function opened({ setup, seed }) {
  return startMatch(snake, setup, seed);
}

/** The puzzle, with the maze and the apples that its seed gives. */
function inWords(day) {
  const puzzle = daily.puzzleOf(day);
  const { setup, walls, body, apples } = opened(puzzle).view();
  return JSON.stringify([setup, puzzle.seed, puzzle.goal, walls, body, apples]);
}

function tryBy(name, puzzle) {
  const match = opened(puzzle);
  const bot = createBot(snake, name, 1);
  while (!daily.resultOf(puzzle, match)) match.play(bot(match.view()));
  return match;
}

test("a year of puzzles never changes", { tags: "slow" }, () => {
  const hashes = daysFrom(0, 12).map((month) => {
    const puzzles = daysFrom(31 * month, 31).map(inWords);
    return createHash("sha256").update(puzzles.join()).digest("hex").slice(0, 8);
  });
  expect(hashes).toEqual([
    "bc30cc14",
    "8a09d732",
    "1ee52c45",
    "c3d344fc",
    "6dac39e3",
    "398d8960",
    "a370efd4",
    "488adb70",
    "39c34be2",
    "f7b3f82b",
    "a25c02dd",
    "5a1d7e32",
  ]);
});

test("a try is solved by the last apple of the goal, and counts its steps", () => {
  const puzzle = daily.puzzleOf(0);
  const match = tryBy("medium", puzzle);
  expect(match.view()).toMatchObject({ score: puzzle.goal, outcome: null });
  expect(daily.resultOf(puzzle, match)).toEqual({ isSolved: true, count: match.moves.length });

  match.undo();
  expect(daily.resultOf(puzzle, match)).toBeNull();
});

test("a crash or giving up solves nothing", () => {
  const puzzle = daily.puzzleOf(0);
  const crashed = opened(puzzle);
  while (!crashed.outcome) crashed.play("U");
  const count = crashed.moves.length - 1;
  expect(daily.resultOf(puzzle, crashed)).toEqual({ isSolved: false, count });

  const givenUp = opened(puzzle);
  givenUp.play("resign");
  expect(daily.resultOf(puzzle, givenUp)).toEqual({ isSolved: false, count: 0 });
});

test("the autopilot solves a year of puzzles, in more steps each weekday", { tags: "slow" }, () => {
  const totals = daysFrom(0, 7).fill(0);
  for (const day of daysFrom(0, 53 * 7)) {
    const count = daily.countToMatch(daily.puzzleOf(day));
    expect(count).toBeLessThan(Number.POSITIVE_INFINITY);
    totals[day % 7] += count;
  }
  for (const weekday of daysFrom(1, 6)) {
    expect(totals[weekday]).toBeGreaterThan(totals[weekday - 1]);
  }
});
