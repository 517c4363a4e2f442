import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playOut } from "../../core/bots.ts";
import { createBot, startMatch, tictactoe } from "../../index.ts";
import { adviceOn, findMistake } from "./coach.ts";
import { Position as PuzzlePosition } from "./daily/position.ts";
import { winsBy, winsWithin } from "./daily/prover.ts";
import { AlphaBeta, WIN } from "./engine/alphaBeta.ts";
import { Board } from "./engine/board.ts";
import { judgeMoves } from "./engine/judge.ts";
import { gridOf } from "./grid.ts";

const BIG = { width: 15, height: 15, line: 5 };

function played(moves, setup = {}) {
  const match = startMatch(tictactoe, setup, 0);
  for (const move of moves) match.play(move);
  return match;
}

/** Plain minimax through the public match. A value is 100 less the marks to come, signed for the mover. */
function plainMinimax(match) {
  const known = new Map();
  function valueOfMove(move) {
    match.play(move);
    const { outcome, cells, legal } = match.view();
    const key = cells.join();
    if (!known.has(key)) {
      const reply = outcome ? 0 : Math.max(...legal.map(valueOfMove));
      known.set(key, outcome?.winners.length ? 99 : Math.sign(reply) - reply);
    }
    match.undo();
    return known.get(key);
  }
  return valueOfMove;
}

function verdictOf(value) {
  if (value === 0) return { result: "draw" };
  return {
    result: value > 0 ? "win" : "loss",
    moves: Math.ceil((100 - Math.abs(value)) / 2),
    exact: true,
  };
}

function winningMoves({ cells, setup }, mark) {
  const lacking = gridOf(setup).lines.map((line) =>
    line.cells.filter((cell) => cells[cell] !== mark),
  );
  return [...new Set(lacking.filter((rest) => rest.length === 1 && !cells[rest[0]]).flat())];
}

function isTrueOf(reason, view, cell, value) {
  const [own, other] = view.turn === 0 ? "XO" : "OX";
  const marked = (before, at, mark) => ({ ...before, cells: before.cells.with(at, mark) });
  const after = marked(view, cell, own);
  const canFork = (position) =>
    position.cells.some(
      (mark, at) => !mark && winningMoves(marked(position, at, other), other).length > 1,
    );

  return {
    wins: winningMoves(view, own).includes(cell),
    blocks: winningMoves(view, other).includes(cell),
    forks: winningMoves(after, own).length > 1,
    stopsFork: canFork(view) && !canFork(after),
    threatens: winningMoves(after, own).length === 1,
    forcesWin: value > 0,
    draws: value === 0,
    holdsOut: value < 0,
  }[reason];
}

test("on all 5,478 positions of 3×3 the coach agrees with minimax, and its hints are best and true", {
  tags: "slow",
}, () => {
  const match = startMatch(tictactoe);
  const valueOfMove = plainMinimax(match);
  const { names } = gridOf(match.setup);
  const seen = new Set();

  function walk() {
    const view = match.view();
    if (seen.has(view.cells.join())) return;
    seen.add(view.cells.join());
    if (view.outcome) return;

    const { verdicts, hint } = adviceOn(view);
    expect(verdicts).toEqual(
      names.map((name, cell) => (view.cells[cell] ? null : verdictOf(valueOfMove(name)))),
    );
    const value = valueOfMove(names[hint.cell]);
    expect(value).toBe(Math.max(...view.legal.map(valueOfMove)));
    expect(isTrueOf(hint.reason, view, hint.cell, value)).toBe(true);

    for (const move of view.legal) {
      match.play(move);
      walk();
      match.undo();
    }
  }
  walk();
  expect(seen.size).toBe(5478);
});

test.each([
  [{ width: 4, height: 3, line: 3 }, "win"],
  [{ width: 4, height: 4, line: 3 }, "win"],
  [{ width: 4, height: 4, line: 4 }, "draw"],
  [{ width: 5, height: 3, line: 4 }, "draw"],
])("%o is a %s for the first player", (setup, result) => {
  const { verdicts, hint } = adviceOn(played([], setup).view());
  expect(verdicts[hint.cell].result).toBe(result);
});

test("where the other player has two ways to win at once, the hint blocks one and claims no fork", () => {
  const match = played("D5 C4 F4 E5 E3".split(" "), { width: 7, height: 7, line: 3 });
  const { hint } = adviceOn(match.view());
  expect(hint.reason).toBe("blocks");
  expect(["D2", "G5"]).toContain(gridOf(match.setup).names[hint.cell]);
});

test("on other boards too, late positions agree with minimax", () => {
  const setups = fc.constantFrom(
    { width: 4, height: 4, line: 4 },
    { width: 5, height: 3, line: 4 },
    { width: 5, height: 5, line: 4 },
  );
  const property = fc.property(setups, fc.nat(), (setup, seed) => {
    const match = startMatch(tictactoe, setup);
    const bot = createBot(tictactoe, "medium", seed);
    playOut(match, [bot, bot], setup.width * setup.height - 7);
    fc.pre(!match.outcome);

    const verdicts = adviceOn(match.view()).verdicts.filter(Boolean);
    expect(verdicts).toEqual(match.view().legal.map(plainMinimax(match)).map(verdictOf));
  });
  fc.assert(property, { numRuns: 30 });
});

test("among draws, best takes the moves that leave most ways to go wrong, and varies them", () => {
  const openings = Array.from({ length: 30 }, (_, seed) =>
    createBot(tictactoe, "best", seed)(played([]).view()),
  );
  expect(new Set(openings)).toEqual(new Set(["A1", "A3", "C1", "C3"]));
});

test("on a large board, what the coach calls a win is won in time against any defender", {
  tags: "slow",
}, () => {
  const setup = { width: 9, height: 9, line: 5 };
  let proofs = 0;
  for (let seed = 0; seed < 12; seed++) {
    const match = startMatch(tictactoe, setup);
    playOut(
      match,
      [createBot(tictactoe, "easy", seed), createBot(tictactoe, "easy", seed + 99)],
      12,
    );
    if (match.outcome) continue;

    const { verdicts, hint } = adviceOn(match.view());
    const { result, moves } = verdicts[hint.cell];
    if (result !== "win") continue;
    proofs++;
    const best = createBot(tictactoe, "best", seed);
    playOut(match, [best, best], 2 * moves - 1);
    expect(match.outcome?.winners).toEqual([0]);
  }
  expect(proofs).toBeGreaterThan(2);
});

test("what threats prove agrees with a search to the end", () => {
  let proofs = 0;
  for (let seed = 0; seed < 40; seed++) {
    const match = startMatch(tictactoe, { width: 6, height: 5, line: 4 });
    const bot = createBot(tictactoe, "medium", seed);
    playOut(match, [bot, bot], 12 + (seed % 2));
    if (match.outcome) continue;

    const board = new Board(match.view());
    const solver = new AlphaBeta(board);
    const cells = board.freeCells();
    const verdicts = judgeMoves(match.view(), cells, 5000);
    for (const [index, cell] of cells.entries()) {
      const { result, moves = 0, exact } = verdicts[index];
      if (result === "unknown") continue;

      const score = solver.scoreOfMove(cell);
      const fewest = score === 0 ? 0 : Math.ceil((board.freeCount + WIN - Math.abs(score)) / 2);
      expect(Math.sign(score)).toBe({ win: 1, draw: 0, loss: -1 }[result]);
      expect(exact ? fewest === moves : fewest <= moves).toBe(true);
      proofs++;
    }
  }
  expect(proofs).toBeGreaterThan(200);
});

test("with five in a line, the daily puzzle's prover confirms the coach's wins and losses", {
  tags: "slow",
}, () => {
  const setup = { width: 8, height: 10, line: 5 };
  const { names } = gridOf(setup);
  const deep = { win: 0, loss: 0 };

  for (let seed = 0; seed < 150; seed++) {
    const match = startMatch(tictactoe, setup);
    const bot = createBot(tictactoe, "medium", seed);
    playOut(match, [bot, bot], 10 + (seed % 10));
    if (match.outcome) continue;

    const view = match.view();
    const marked = match.moves.map((move) => names.indexOf(move));
    const cells = view.legal.map((move) => names.indexOf(move));
    for (const [index, { result, moves, exact }] of judgeMoves(view, cells, 20_000).entries()) {
      // That prover speaks only for X, and is slow past five moves.
      if (result !== ["win", "loss"][view.turn] || moves < 2 || moves > 5) continue;
      const isWonWithin = (most) =>
        result === "win"
          ? most > 1 && winsBy(new PuzzlePosition(setup, marked), cells[index], most)
          : winsWithin(new PuzzlePosition(setup, [...marked, cells[index]]), most);

      expect(isWonWithin(moves)).toBe(true);
      if (exact) expect(isWonWithin(moves - 1)).toBe(false);
      if (moves > 3) deep[result]++;
    }
  }
  expect(Math.min(deep.win, deep.loss)).toBeGreaterThan(5);
});

test("on an open board the coach proves nothing, and says so", { tags: "slow" }, () => {
  const { verdicts, hint } = adviceOn(played(["H8", "H9"], BIG).view());
  expect(new Set(verdicts.filter(Boolean).map(({ result }) => result))).toEqual(
    new Set(["unknown"]),
  );
  expect(hint.reason).toBe("estimate");
});

describe("the review", () => {
  function mistakeIn(moves, loser, setup) {
    const match = played(moves, setup);
    const turns = moves.flatMap((move, count) =>
      count % 2 === loser
        ? [{ view: match.at(count).view(), cell: gridOf(match.setup).names.indexOf(move) }]
        : [],
    );
    return findMistake(turns);
  }

  test("goes to the move that lost, not to the last one", () => {
    expect(mistakeIn("A1 B2 C3 A3 C1 B1 C2".split(" "), 1)).toEqual({ turn: 1, kind: "proved" });
  });

  test("says when nothing could have held, and when that is not known", () => {
    const wide = { width: 4, height: 4 };
    expect(mistakeIn("B2 A1 B3 B1 B4".split(" "), 1, wide)).toEqual({ turn: 0, kind: "hopeless" });
    expect(mistakeIn("H5 A1 H6 A3 H7 A5 H8 H9 H4".split(" "), 1, BIG)).toEqual({
      turn: 2,
      kind: "unproved",
    });
  });
});
