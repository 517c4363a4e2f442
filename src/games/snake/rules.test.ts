import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createBot, distance, snake, startMatch } from "../../index.ts";
import { testSmallAndFull } from "../../slow.testing.ts";

const SMALL = { width: 6, height: 6 };
const STEPS = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] };

function played(moves, setup = {}, seed = 1) {
  const match = startMatch(snake, setup, seed);
  for (const move of moves) match.play(move);
  return match;
}

/** Sweeps the rows and returns by the left column. The start must be on an even row. */
function tourMove({ setup: { width, height }, body: [head] }) {
  const [x, y] = [head % width, Math.floor(head / width)];
  if (x === 0) return y === 0 ? "R" : "U";
  if (y % 2 === 0) return x === width - 1 ? "D" : "R";
  return x === 1 && y < height - 1 ? "D" : "L";
}

function tourUntil(match, done) {
  while (!done(match.view())) match.play(tourMove(match.view()));
  return match;
}

function firstApples(match, count) {
  return Array.from({ length: count }, (_, score) => {
    return tourUntil(match, (view) => view.score === score).view().apple;
  });
}

/** The rules told the slow, plain way, from one view to what the next must hold. */
function expectedAfter(view, move) {
  const { width, height, mode } = view.setup;
  const reverses = ["UD", "DU", "LR", "RL"].includes(move + view.direction);
  const direction = reverses ? view.direction : move;
  const x = (view.body[0] % width) + STEPS[direction][0];
  const y = Math.floor(view.body[0] / width) + STEPS[direction][1];
  const cell = ((y + height) % height) * width + ((x + width) % width);
  const crashed = (crash) => ({ direction, body: view.body, steps: view.steps, crash });

  if (mode !== "wrap" && (x < 0 || x >= width || y < 0 || y >= height)) {
    return crashed({ into: "edge", cell: null });
  }
  if (view.walls.includes(cell)) return crashed({ into: "wall", cell });

  const eats = view.apples.includes(cell);
  const kept = eats ? view.body : view.body.slice(0, -1);
  if (kept.includes(cell)) return crashed({ into: "self", cell });

  const vacated = eats ? null : view.body.at(-1);
  return { direction, body: [cell, ...kept], steps: view.steps + 1, vacated, crash: null };
}

describe("steps", () => {
  test("the snake starts three parts long, heading right", () => {
    expect(played("").view()).toMatchObject({
      setup: { width: 20, height: 20, mode: "walls" },
      body: [205, 204, 203],
      direction: "R",
      walls: [],
      score: 0,
    });
    expect(played("", SMALL).view().body).toEqual([20, 19, 18]);
  });

  test("a turn straight back is ignored", () => {
    expect(played("L").view()).toEqual(played("R").view());
  });

  test("an edge kills, unless the edges join", () => {
    expect(played("UUUU", SMALL).view()).toMatchObject({
      crash: { into: "edge", cell: null },
      outcome: { winners: [], reason: "crashed" },
    });
    expect(played("UUUU", { ...SMALL, mode: "wrap" }).view().body[0]).toBe(32);
  });

  test("the cell that the tail leaves is safe, and the one before it is not", () => {
    function afterTightLoop(score) {
      const match = tourUntil(played(""), ({ body, ...view }) => {
        const straight = body[0] - body.at(-1) === body.length - 1;
        return view.score === score && straight && body[0] >= 20;
      });
      for (const move of "ULD") match.play(move);
      return match.view();
    }
    expect(afterTightLoop(1)).toMatchObject({ score: 1, crash: null });
    expect(afterTightLoop(2)).toMatchObject({ score: 2, crash: { into: "self" } });
  });

  testSmallAndFull(
    "every step agrees with a plain list of cells, and apples land on free cells",
    { small: 12, full: 60 },
    (numRuns) => {
      const side = fc.constantFrom(6, 8, 10);
      const mode = fc.constantFrom("walls", "wrap", "maze");
      const setups = fc.record({
        width: side,
        height: side,
        mode,
        apples: fc.constantFrom(1, 3, 5),
      });
      const lastMoves = fc.array(fc.constantFrom(..."UDLR"), { minLength: 20, maxLength: 20 });
      const crashes = new Set();

      const property = fc.property(setups, fc.nat(), lastMoves, (setup, seed, reckless) => {
        const match = startMatch(snake, setup, seed);
        const bot = createBot(snake, "random", seed);
        for (let left = 150; left > 0 && !match.outcome; left--) {
          const before = match.view();
          const taken = [...before.body, ...before.walls];
          expect(before.apples.filter((apple) => taken.includes(apple))).toEqual([]);

          const move = reckless[left] ?? bot(before);
          match.play(move);
          expect(match.view()).toMatchObject(expectedAfter(before, move));
        }
        crashes.add(match.view().crash?.into);
      });
      fc.assert(property, { numRuns });
      expect([...crashes]).toEqual(expect.arrayContaining(["edge", "wall", "self"]));
    },
  );

  test("a view's body is right after another move was tried, or an earlier list was changed", () => {
    const start = snake.start(snake.parseSetup(SMALL), 1);
    const [head, neck] = snake.view(start, 0).body;
    const up = snake.play(start, 0, "U");
    const down = snake.play(start, 0, "D");
    const frontOf = (state) => snake.view(state, 0).body.slice(0, 3);

    expect(frontOf(up)).toEqual([head - 6, head, neck]);
    snake.view(down, 0).body.fill(0);
    expect(frontOf(down)).toEqual([head + 6, head, neck]);
    expect(frontOf(snake.play(down, 0, "R"))).toEqual([head + 7, head + 6, head]);
  });
});

describe("endings", () => {
  test("the last free cell ends in a win", () => {
    const match = tourUntil(played("", { width: 6, height: 8 }), (view) => view.outcome);
    expect(match.outcome).toEqual({ winners: [0], reason: "filled", score: 45 });
    expect(match.view().apple).toBeNull();
  });

  test("a resignation keeps the score", () => {
    const match = tourUntil(played(""), (view) => view.score === 2);
    match.play("resign");
    expect(match.outcome).toEqual({ winners: [], reason: "resigned", score: 2 });
  });
});

describe("apples", () => {
  test("a seed gives the same apples for good", () => {
    expect(firstApples(played("", {}, 0), 6)).toEqual([16, 305, 217, 160, 229, 311]);
    expect(firstApples(played("", { width: 6, height: 8 }, 0xffff_ffff), 12)).toEqual([
      18, 20, 1, 39, 6, 9, 31, 37, 12, 29, 18, 16,
    ]);
  });

  test("another route on the same seed meets the same apples", () => {
    expect(firstApples(played("UURRR"), 4)).toEqual(firstApples(played(""), 4));
  });

  test("the first apple is uniform over the free cells", () => {
    const counts = new Map();
    for (let seed = 0; seed < 3300; seed++) {
      const { apple } = played("", SMALL, seed).view();
      counts.set(apple, (counts.get(apple) ?? 0) + 1);
    }
    expect(counts.size).toBe(33);
    expect(Math.min(...counts.values())).toBeGreaterThan(65);
    expect(Math.max(...counts.values())).toBeLessThan(135);
  });
});

describe("several apples", () => {
  test("a setup with one apple is spelled, and its records are named, as without the key", () => {
    const categoryOf = (setup) =>
      snake.description.categoryName({ setup: snake.parseSetup(setup), conditions: { speed: 10 } });

    expect(snake.parseSetup({ apples: 1 })).toStrictEqual({ width: 20, height: 20, mode: "walls" });
    expect(categoryOf({ apples: 1 })).toBe("walls 20x20 10");
    expect(categoryOf({ apples: 3 })).toBe("walls 20x20 10 3 apples");
  });

  test("a seed gives the same apples for good", () => {
    const match = played("", { width: 6, height: 8, apples: 3 }, 7);
    expect(tourUntil(match, (view) => view.score === 12).view().apples).toEqual([18, 41, 16]);
  });

  test.each([3, 5])("%i stay on the board while there is room, the nearest first", (count) => {
    const match = played("", { width: 6, height: 8, apples: count });
    while (!match.outcome) {
      match.play(tourMove(match.view()));
      const view = match.view();
      expect(new Set(view.apples).size).toBe(Math.min(count, 6 * 8 - view.body.length));
      expect(view.apple).toBe(view.apples[0] ?? null);

      const distances = view.apples.map((apple) => distance(view, view.body[0], apple));
      expect(distances).toEqual(distances.toSorted((one, other) => one - other));
    }
    expect(match.outcome).toEqual({ winners: [0], reason: "filled", score: 45 });
  });
});

test.each([{ width: 7 }, { height: 4 }, { width: 66 }, { mode: "portal" }, { apples: 2 }])(
  "the setup %j is refused",
  (setup) => {
    const error = expect.objectContaining({ code: "setup-bad-value" });
    expect(() => startMatch(snake, setup)).toThrow(error);
  },
);
