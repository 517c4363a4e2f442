import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { createRandom, pickOne, shuffled } from "../../../core/random.ts";
import { startMatch } from "../../../library.ts";
import { tictactoe } from "../game.ts";
import { completedLines, gridOf } from "../grid.ts";
import { BANK } from "./bank.ts";
import { DAILY_SETUP, MIRRORINGS } from "./board.ts";
import { Position } from "./position.ts";
import { bestDefence, fewestMoves, O, X } from "./prover.ts";
import { daily } from "./puzzles.ts";

const { names } = gridOf(DAILY_SETUP);
const daysFrom = (first, count) => Array.from({ length: count }, (_, day) => first + day);
const BANK_DAYS = BANK.flat().length;
const hashOf = (data) =>
  createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, 8);

function opened({ setup, seed, opening }) {
  const match = startMatch(tictactoe, setup, seed);
  for (const move of opening) match.play(move);
  return match;
}

function positionOf(match) {
  return new Position(
    DAILY_SETUP,
    match.moves.map((move) => names.indexOf(move)),
  );
}

const keyMove = (match, puzzle) => daily.answer(match.view(), puzzle);

/** Plays a try to its end against `reply`. */
function tried(day, choose) {
  const puzzle = daily.puzzleOf(day);
  const match = opened(puzzle);
  while (!daily.resultOf(puzzle, match)) {
    match.play(choose(match, puzzle));
    if (!daily.resultOf(puzzle, match)) match.play(daily.reply(match.view(), puzzle));
  }
  return { ...daily.resultOf(puzzle, match), moves: match.moves.slice(puzzle.opening.length) };
}

test("a year of puzzles never changes", () => {
  const hashes = daysFrom(0, 12).map((month) =>
    hashOf(daysFrom(31 * month, 31).map(daily.puzzleOf)),
  );
  expect(hashes.join(" ")).toBe(
    "17a176a8 ad2bfb0f e36de995 c67da2a6 70da4c3e 2643c2b7 573fd714 106dcce3 b3a11c8c d5b27323 c09aee89 a9119f0e",
  );
});

test("no position comes twice before every mirroring of the bank has been played", () => {
  const days = daysFrom(0, BANK_DAYS * MIRRORINGS);
  const openings = days.map((day) => daily.puzzleOf(day).opening.join());
  expect(new Set(openings).size).toBe(days.length);
  expect(daily.puzzleOf(days.length).opening.join()).toBe(openings[0]);
});

test("the defence never changes, and holds out until the last move", () => {
  const tries = daysFrom(0, 5).map((day) => tried(day, keyMove));
  expect(tries.map(({ isSolved, count }) => isSolved && count)).toEqual([2, 3, 3, 4, 4]);
  expect(hashOf(tries)).toBe("3e31ea32");
});

test("a try fails when its moves are spent, or when the player gives up", () => {
  const firstFree = (match) => match.view().legal[0];
  expect(tried(0, firstFree)).toMatchObject({ isSolved: false, count: 2 });

  const puzzle = daily.puzzleOf(0);
  const match = opened(puzzle);
  expect(daily.resultOf(puzzle, match)).toBeNull();
  match.play("resign");
  expect(daily.resultOf(puzzle, match)).toEqual({ isSolved: false, count: 0 });
});

test("after a wrong move there is no answer", () => {
  const puzzle = daily.puzzleOf(1);
  const match = opened(puzzle);
  match.play("A1");
  match.play(daily.reply(match.view(), puzzle));
  expect(daily.answer(match.view(), puzzle)).toBeNull();
});

describe("the proofs", { tags: "slow" }, () => {
  test.each(daysFrom(0, 7))("weekday %i: each goal is the fewest, and is reached", (weekday) => {
    for (let day = weekday; day < BANK_DAYS; day += 7) {
      const puzzle = daily.puzzleOf(day);
      expect(fewestMoves(positionOf(opened(puzzle)), puzzle.goal)).toBe(puzzle.goal);
      expect(tried(day, keyMove)).toMatchObject({ isSolved: true, count: puzzle.goal });
    }
  });

  test("mirrored puzzles keep their goals", () => {
    for (const day of [1, 2, 3].flatMap((round) => daysFrom(round * BANK_DAYS, 6))) {
      const puzzle = daily.puzzleOf(day);
      expect(fewestMoves(positionOf(opened(puzzle)), puzzle.goal)).toBe(puzzle.goal);
    }
  });

  test("up to Saturday, the reply refutes every first move but one", () => {
    for (const day of daysFrom(0, 28).filter((some) => some % 7 < 6)) {
      const puzzle = daily.puzzleOf(day);
      const start = opened(puzzle);
      const unrefuted = start.view().legal.filter((move) => {
        const match = start.at(start.moves.length);
        match.play(move);
        match.play(daily.reply(match.view(), puzzle));
        return fewestMoves(positionOf(match), puzzle.goal - 1) !== null;
      });
      expect(unrefuted).toEqual([keyMove(start, puzzle)]);
    }
  });

  test("the prover agrees with a search that tries every move", () => {
    const setup = { width: 5, height: 4, line: 4 };
    const grid = gridOf(setup);
    const cells = [...grid.names.keys()];
    const free = (taken) => cells.filter((cell) => !(taken & grid.bits[cell]));
    const makesLine = (marks, cell) =>
      completedLines(grid, marks | grid.bits[cell], cell).length > 0;

    function wins(crosses, noughts, moves) {
      const open = free(crosses | noughts);
      if (open.some((cell) => makesLine(crosses, cell))) return true;
      if (moves === 1 || open.length < 3) return false;
      return open.some((cell) => {
        const marked = crosses | grid.bits[cell];
        return free(marked | noughts).every(
          (reply) =>
            !makesLine(noughts, reply) && wins(marked, noughts | grid.bits[reply], moves - 1),
        );
      });
    }
    const fewest = (crosses, noughts, limit) =>
      daysFrom(1, limit).find((moves) => wins(crosses, noughts, moves)) ?? null;

    const answers = new Set();
    for (let seed = 0; seed < 100; seed++) {
      const random = createRandom(seed, "position");
      const played = shuffled(random, cells).slice(0, pickOne(random, [4, 6]));
      const [crosses, noughts] = [X, O].map((seat) =>
        played.reduce((marks, cell, at) => (at % 2 === seat ? marks | grid.bits[cell] : marks), 0n),
      );
      const answer = fewest(crosses, noughts, 4);
      expect(fewestMoves(new Position(setup, played), 4)).toBe(answer);
      answers.add(answer);
      if (answer === 1) continue;

      const next = pickOne(random, free(crosses | noughts));
      const marked = crosses | grid.bits[next];
      const heldBy = (reply) =>
        makesLine(noughts, reply) ? 5 : (fewest(marked, noughts | grid.bits[reply], 3) ?? 4);
      const defence = bestDefence(new Position(setup, [...played, next]), 3);
      expect(heldBy(defence)).toBe(Math.max(...free(marked | noughts).map(heldBy)));
    }
    expect(answers).toEqual(new Set([1, 2, 3, 4, null]));
  });
});
