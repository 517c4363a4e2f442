import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { createBot, startMatch } from "../../library.ts";
import { daily } from "./daily.ts";
import { battleship } from "./game.ts";
import { formatPlacement } from "./notation.ts";
import { hiddenFleet } from "./rules.ts";

const daysFrom = (first, count) => Array.from({ length: count }, (_, day) => first + day);
const YEAR = daysFrom(0, 371);

function opened({ setup, seed, opening }) {
  const match = startMatch(battleship, setup, seed);
  for (const shot of opening) match.play(shot);
  return match;
}

function inWords(day) {
  const { setup, seed, opening } = daily.puzzleOf(day);
  const fleet = formatPlacement(hiddenFleet(setup, seed).map((ship) => ship.anchor));
  return [setup.fleet, setup.touching, seed, fleet, ...opening].join(" ");
}

test("a year of puzzles never changes", () => {
  const hashes = daysFrom(0, 12).map((month) => {
    const puzzles = daysFrom(31 * month, 31).map(inWords);
    return createHash("sha256").update(puzzles.join()).digest("hex").slice(0, 8);
  });
  expect(hashes).toEqual([
    "eea21d97",
    "29b0c28e",
    "de4a1bcc",
    "e49ab156",
    "37162be7",
    "d0424cbc",
    "c0b34ec4",
    "28fe5083",
    "fe9e1306",
    "658244f6",
    "62ce47b9",
    "741cd1d3",
  ]);
});

test("a result counts only the player's own shots, and giving up solves nothing", () => {
  const puzzle = daily.puzzleOf(0);
  const match = opened(puzzle);
  expect(daily.resultOf(puzzle, match)).toBeNull();

  const bot = createBot(battleship, "medium", 1);
  let count = 0;
  for (; !match.outcome; count++) match.play(bot(match.view()));
  expect(daily.resultOf(puzzle, match)).toEqual({ isSolved: true, count });

  match.undo();
  match.play("resign");
  expect(daily.resultOf(puzzle, match)).toEqual({ isSolved: false, count: count - 1 });
});

test("every opening is legal, and leaves the whole fleet afloat", { tags: "slow" }, () => {
  for (const day of [...YEAR, 40_000]) {
    expect(opened(daily.puzzleOf(day)).view().sunk).toEqual([]);
  }
});

test("each weekday takes `best` more shots than the one before", { tags: "slow" }, () => {
  const totals = daysFrom(0, 7).fill(0);
  for (const day of YEAR) totals[day % 7] += daily.countToMatch(daily.puzzleOf(day));
  for (const weekday of daysFrom(1, 6))
    expect(totals[weekday]).toBeGreaterThan(totals[weekday - 1]);
});
