import { describe, expect, test } from "vitest";
import { playOut } from "../../core/bots.ts";
import { createBot, startMatch, tictactoe } from "../../index.ts";
import { slowIf } from "../../slow.testing.ts";
import { Position } from "./engine/position.ts";
import { NO_SPOT } from "./engine/spots.ts";
import { Prover } from "./engine/threats.ts";
import { gridOf } from "./grid.ts";
import { formatSquare } from "./notation.ts";

const BIG = { width: 15, height: 15, line: 5 };

/** The fewest moves in which `seat` wins by fours alone, if it had the move. */
function movesByFours(view, seat) {
  const position = new Position({ ...view, turn: 1 - seat });
  const prover = new Prover(position, Number.POSITIVE_INFINITY);
  for (let moves = 1; moves <= 20; moves++) {
    if (prover.lossBy(NO_SPOT, { moves, threes: 0 }) !== null) return moves;
  }
  return null;
}

/** Ways to lay a picture on the board: along each edge, and sheared onto both diagonals. */
const PLACINGS = {
  "the top edge": (row, column) => ({ row, column }),
  "the bottom edge": (row, column) => ({ row: 14 - row, column: 14 - column }),
  "the left edge": (row, column) => ({ row: column, column: row }),
  "the right edge": (row, column) => ({ row: 14 - column, column: 14 - row }),
  "the falling diagonal": (row, column) => ({ row: row + column, column }),
  "the rising diagonal": (row, column) => ({ row: row + column, column: 14 - column }),
};

/** X is to move. Far-off marks, no two in one line, even out the turns. */
function positionOf(picture, place) {
  const marks = { X: [], O: [], "*": [] };
  for (const [row, text] of picture.entries()) {
    for (const [column, mark] of [...text].entries()) marks[mark]?.push(place(row, column));
  }

  const apart = (one, other) =>
    Math.max(Math.abs(one.row - other.row), Math.abs(one.column - other.column)) > 4;
  for (let cell = 0; cell < 225 && marks.X.length !== marks.O.length; cell++) {
    const square = { row: Math.floor(cell / 15), column: cell % 15 };
    if ([...marks.X, ...marks.O].every((other) => apart(square, other))) {
      (marks.X.length < marks.O.length ? marks.X : marks.O).push(square);
    }
  }

  const match = startMatch(tictactoe, BIG);
  for (const [turn, cross] of marks.X.entries()) {
    match.play(formatSquare(cross));
    match.play(formatSquare(marks.O[turn]));
  }
  return { match, starred: marks["*"].map(formatSquare) };
}

/** X wins by six fours in turn, and in no quicker way. They run straight and on both diagonals. */
const LADDER = ["O.O.X..X", "....OX.O", ".XX.O.O.", "OX...X..", ".......O", ".....X..", ".X....O."];

describe.each(Object.entries(PLACINGS))("on %s, best", (where, place) => {
  const options = slowIf(where !== "the rising diagonal");
  const best = createBot(tictactoe, "best", 1);

  test.each([
    ["wins with an open four", [".*XXXX*", "", "..OOO"]],
    ["makes an open four", [".*XXX*."]],
    ["blocks a four", ["XOOOO*"]],
  ])("%s", options, (_, picture) => {
    const { match, starred } = positionOf(picture, place);
    expect(starred).toContain(best(match.view()));
  });

  test.each([
    ["an open three", ["..*OOO*.."]],
    ["a split three", [".*OO*O*."]],
  ])("answers %s", { tags: "slow" }, (_, picture) => {
    const { match, starred } = positionOf(picture, place);
    expect(starred).toContain(best(match.view()));
  });
});

describe.each(Object.entries(PLACINGS).slice(0, 4))("by %s, best", (where, place) => {
  const options = slowIf(where !== "the top edge");
  const best = createBot(tictactoe, "best", 1);

  test("wins by five or more successive fours", options, () => {
    const { match } = positionOf(LADDER, place);
    const moves = movesByFours(match.view(), 0);
    expect(moves).toBeGreaterThan(5);

    playOut(match, [best, best], 2 * moves - 1);
    expect(match.outcome?.winners).toEqual([0]);
  });

  test("does not allow such a win", { tags: "slow" }, () => {
    const swapped = LADDER.map((row) => row.replace(/[XO]/g, (mark) => (mark === "X" ? "O" : "X")));
    const { match } = positionOf(swapped, place);
    expect(movesByFours(match.view(), 1)).toBeGreaterThan(5);

    match.play(best(match.view()));
    expect(movesByFours(match.view(), 1)).toBeNull();
  });
});

test("a proof keeps to its work where the loser has many fours to put the end off with", () => {
  const moves = `I11 I8 J7 I6 I9 H6 K9 J6 G6 H8 J10 L8 J8 J9 K7 L6 K6 K10 H7 L7 L5 L10 L9 K5 I7 G7
    H12 G13 G11 H10 I13 J14 H11 F11 K11 J11 I12 I10 J13 L11 M12 K14 E10`;
  const match = startMatch(tictactoe, BIG);
  for (const move of moves.split(/\s+/)) match.play(move);

  const position = new Position(match.view());
  const prover = new Prover(position, 5000);
  for (const spot of position.spots.filter((each) => position.isFree(each))) {
    prover.winBy(spot, { moves: 16, threes: 0 });
  }
  expect(prover.isSpent).toBe(true);
  expect(position.work).toBeLessThan(10_000);
});

test("no line wraps round an edge, on any board", { tags: "slow" }, () => {
  for (let size = 0; size < 13 * 13 * 3; size++) {
    const [width, height, line] = [
      3 + (size % 13),
      3 + (Math.floor(size / 13) % 13),
      3 + Math.floor(size / 169),
    ];
    const { lines } = gridOf({ width, height, line });
    const [across, down] = [Math.max(width - line + 1, 0), Math.max(height - line + 1, 0)];
    expect(lines).toHaveLength(across * height + down * width + 2 * across * down);

    const jumps = lines.flatMap(({ cells }) =>
      cells.slice(1).map((cell, index) => (cell % width) - (cells[index] % width)),
    );
    expect(jumps.every((jump) => Math.abs(jump) <= 1)).toBe(true);
  }
});

test("easy loses more than it wins against medium, and wins more against random", () => {
  function lead(opponent) {
    let sum = 0;
    for (let seed = 0; seed < 200; seed++) {
      const match = startMatch(tictactoe);
      const bots = [
        createBot(tictactoe, "easy", seed),
        createBot(tictactoe, opponent, seed + 1000),
      ];
      playOut(match, seed % 2 === 0 ? bots : bots.toReversed(), 9);
      for (const winner of match.outcome.winners) sum += winner === seed % 2 ? 1 : -1;
    }
    return sum;
  }
  expect(lead("medium")).toBeLessThan(-10);
  expect(lead("random")).toBeGreaterThan(50);
});

describe("best varies its play", { tags: "slow" }, () => {
  function answersTo(moves, seeds) {
    const match = startMatch(tictactoe, BIG);
    for (const move of moves) match.play(move);
    const answerOf = (_, seed) => createBot(tictactoe, "best", seed)(match.view());
    return Array.from({ length: seeds }, answerOf);
  }

  test("among the board's mirror images", () => {
    expect(new Set(answersTo(["H8"], 8)).size).toBeGreaterThan(3);
  });

  test("and a seed always gives the same game", () => {
    expect(answersTo(["H8", "G9", "G7"], 2)).toEqual(answersTo(["H8", "G9", "G7"], 2));
  });
});

describe.each([
  ["hard", "medium"],
  ["expert", "hard"],
])("%s", (level, below) => {
  test("takes a five, and blocks one, whatever its seed", () => {
    for (const picture of [["OXXXX*", "", "..OOO"], ["XOOOO*"]]) {
      const { match, starred } = positionOf(picture, PLACINGS["the left edge"]);
      for (let seed = 0; seed < 20; seed++) {
        expect([createBot(tictactoe, level, seed)(match.view())]).toEqual(starred);
      }
    }
  });

  test(`beats ${below} in most games, but not in all`, { tags: "slow" }, () => {
    let wins = 0;
    for (let seed = 0; seed < 100; seed++) {
      const match = startMatch(tictactoe, BIG);
      const bots = [createBot(tictactoe, level, seed), createBot(tictactoe, below, seed + 1000)];
      playOut(match, seed % 2 === 0 ? bots : bots.toReversed(), 225);
      if (match.outcome.winners.includes(seed % 2)) wins++;
    }
    expect(wins).toBeGreaterThanOrEqual(75);
    expect(wins).toBeLessThanOrEqual(95);
  });
});
