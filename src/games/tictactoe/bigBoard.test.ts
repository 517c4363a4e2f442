import { describe, expect, test } from "vitest";
import { playOut } from "../../core/bots.ts";
import { createBot, startMatch, tictactoe } from "../../index.ts";
import { slowIf } from "../../slow.testing.ts";
import { Board } from "./engine/board.ts";
import { winByFours } from "./engine/threats.ts";
import { gridOf } from "./grid.ts";
import { formatSquare } from "./notation.ts";

const BIG = { width: 15, height: 15, line: 5 };
const NO_BOUNDS = { moves: 30, until: Number.POSITIVE_INFINITY };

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
    ["answers an open three", ["..*OOO*.."]],
    ["answers a split three", [".*OO*O*."]],
  ])("%s", options, (_, picture) => {
    const { match, starred } = positionOf(picture, place);
    expect(starred).toContain(best(match.view()));
  });
});

describe.each(Object.entries(PLACINGS).slice(0, 4))("by %s, best", (where, place) => {
  const options = slowIf(where !== "the top edge");
  const best = createBot(tictactoe, "best", 1);

  test("wins by five or more successive fours", options, () => {
    const { match } = positionOf(LADDER, place);
    const { moves } = winByFours(new Board(match.view()), NO_BOUNDS);
    expect(moves).toBeGreaterThan(5);

    playOut(match, [best, best], 2 * moves - 1);
    expect(match.outcome?.winners).toEqual([0]);
  });

  test("does not allow such a win", options, () => {
    const swapped = LADDER.map((row) => row.replace(/[XO]/g, (mark) => (mark === "X" ? "O" : "X")));
    const { match } = positionOf(swapped, place);
    const board = new Board(match.view());
    expect(board.afterPass(() => winByFours(board, NO_BOUNDS)).moves).toBeGreaterThan(5);

    match.play(best(match.view()));
    expect(winByFours(new Board(match.view()), NO_BOUNDS)).toBeNull();
  });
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
