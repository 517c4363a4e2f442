import { describe, expect, test } from "vitest";
import { playOut } from "../../core/bots.ts";
import { createRandom, shuffled } from "../../core/random.ts";
import { GameError, imagine, snakeBattle, startMatch } from "../../index.ts";
import { at, crowdedMatch, matchWith, movesFor } from "./boards.testing.ts";
import { distance } from "./setup.ts";
import { WAYS_OUT } from "./turn.ts";

/** A straight snake with its head at `x`, `y`. Its body lies to the left, or to the right. */
const facingRight = (x, y, length = 3) => Array.from({ length }, (_, part) => at(x - part, y));
const facingLeft = (x, y, length = 3) => Array.from({ length }, (_, part) => at(x + part, y));
const FAR = facingRight(2, 6);
const LOOP = [at(1, 1), at(2, 1), at(2, 2), at(1, 2)];

/** `moves` has a letter for each seat. */
function viewAfter(moves, snakes, options) {
  const match = matchWith(snakes, options);
  for (const seat of match.toMove) match.play(moves[seat], seat);
  return match.view();
}
const waysOut = (...turn) => viewAfter(...turn).snakes.map(({ out }) => out);

describe("the ways out", () => {
  test.each([
    ["hunger", "RR", [{ body: facingRight(2, 0), health: 1 }, FAR], ["hunger", null]],
    ["the edge", "UR", [facingRight(2, 0), FAR], ["edge", null]],
    ["its own neck", "LR", [facingRight(2, 0), FAR], ["self", null]],
    ["another's body", "DR", [facingRight(2, 5), FAR], ["body", null]],
    [
      "a longer head",
      "RL",
      [facingRight(2, 0, 3), [...facingLeft(4, 0), at(6, 1)]],
      ["head", null],
    ],
    ["an equal head", "RL", [facingRight(2, 0), facingLeft(4, 0)], ["head", "head"]],
    ["heads that swap cells", "RL", [facingRight(3, 0, 4), facingLeft(4, 0)], ["body", "body"]],
    ["not a tail that leaves", "DR", [LOOP, FAR], [null, null]],
    ["a tail that was just doubled", "DR", [[...LOOP, at(1, 2)], FAR], ["self", null]],
  ])("%s", (_, moves, snakes, expected) => {
    expect(waysOut(moves, snakes)).toEqual(expected);
  });

  test("edges that wrap kill nobody", () => {
    const { snakes } = viewAfter("UR", [facingRight(5, 0), FAR], { mode: "wrap" });
    expect(snakes[0].body[0]).toBe(at(5, 6));
  });

  test("a snake that is out leaves the board, and its exit says how", () => {
    const body = facingRight(2, 5);
    const exit = { turn: 5, body, length: 3, by: 1 };
    expect(viewAfter("DR", [body, FAR]).snakes[0]).toMatchObject({ body: [], exit });
  });
});

describe("the order of judgement", () => {
  test("hunger comes before the edge", () => {
    expect(waysOut("UR", [{ body: facingRight(2, 0), health: 1 }, FAR])[0]).toBe("hunger");
  });

  test("a snake that starves or leaves the board is in nobody's way", () => {
    expect(waysOut("DR", [facingRight(2, 5), { body: FAR, health: 1 }])).toEqual([null, "hunger"]);
    expect(waysOut("DD", [facingRight(2, 5), FAR])).toEqual([null, "edge"]);
  });

  test("a snake that crashes is still in the way", () => {
    expect(waysOut("DL", [facingRight(2, 5), FAR])).toEqual(["body", "self"]);
  });

  test("a body comes before a head on the same cell", () => {
    expect(waysOut("DL", [facingRight(1, 5, 2), FAR])).toEqual(["body", "self"]);
  });
});

describe("apples", () => {
  test("one restores health, doubles the last part and goes, even at the last moment", () => {
    const hungry = { body: facingRight(2, 0), health: 1 };
    const { snakes, apples } = viewAfter("RR", [hungry, FAR], { apples: [at(3, 0)] });

    expect(snakes[0]).toMatchObject({ body: [3, 2, 1, 1], health: 100, out: null });
    expect(snakes[1].health).toBe(49);
    expect(apples).not.toContain(at(3, 0));
  });

  test("two heads that meet on one both eat it", () => {
    const { snakes, apples } = viewAfter("RL", [facingRight(2, 0), facingLeft(4, 0)], {
      apples: [3],
    });
    expect(snakes.map(({ exit }) => exit.length)).toEqual([4, 4]);
    expect(apples).toHaveLength(1);
  });

  test("with none left, one appears on any free cell that is not next to a head", () => {
    const seen = new Set();
    for (let seed = 0; seed < 400; seed++) {
      const { apples } = viewAfter("RR", [facingRight(2, 0), FAR], { seed });
      expect(apples).toHaveLength(1);
      seen.add(apples[0]);
    }
    const barred = [1, 2, 3, 4, at(3, 1), ...facingRight(4, 6, 4), at(3, 5)];
    expect(barred.filter((cell) => seen.has(cell))).toEqual([]);
    expect(seen.size).toBe(49 - barred.length);
  });

  test("otherwise one appears in 15% of turns", () => {
    let added = 0;
    for (let seed = 0; seed < 1000; seed++) {
      added += viewAfter("RR", [facingRight(2, 0), FAR], { apples: [24], seed }).apples.length - 1;
    }
    expect(Math.abs(added - 150)).toBeLessThan(30);
  });
});

describe("the start", () => {
  test("on every size, each snake has the same way to the edges and to its apple", () => {
    const sides = Array.from({ length: 19 }, (_, index) => 7 + index);
    const sizes = sides.flatMap((width) => sides.map((height) => ({ width, height })));

    for (const [seed, { width, height }] of sizes.entries()) {
      for (const players of [2, 3, 4]) {
        const { setup, snakes, apples } = startMatch(
          snakeBattle,
          { width, height, players },
          seed,
        ).view();
        const heads = snakes.map(({ body }) => body[0]);
        const toEdges = heads.map((head) => {
          const [x, y] = [head % width, Math.floor(head / width)];
          return `${Math.min(x, width - 1 - x)} ${Math.min(y, height - 1 - y)}`;
        });
        const toApples = heads.map((head) => apples.map((apple) => distance(setup, head, apple)));
        const isCentred = width % 2 === 1 && height % 2 === 1;

        expect(new Set(toEdges).size).toBe(1);
        expect(new Set([...heads, ...apples]).size).toBe(2 * players + 1);
        expect(toApples.map((steps) => Math.min(...steps))).toEqual(heads.map(() => 2));
        if (players === 2) expect(heads[0] + heads[1]).toBe(width * height - 1);
        if (isCentred) expect(apples).toContain((width * height - 1) / 2);
      }
    }
  });

  test("the seed deals every place to every seat", () => {
    const headOf = (seed) => startMatch(snakeBattle, { players: 3 }, seed).view().snakes[2].body[0];
    expect(new Set(Array.from({ length: 40 }, (_, seed) => headOf(seed))).size).toBe(4);
  });

  test("a seed gives the start and the apples that it always gave", () => {
    const match = startMatch(snakeBattle, { players: 4 }, 2008);
    const { snakes, apples } = match.view();
    expect(snakes.map(({ body }) => body)).toEqual(
      [96, 24, 90, 30].map((cell) => [cell, cell, cell]),
    );
    expect(snakes.map(({ health }) => health)).toEqual([100, 100, 100, 100]);
    expect(apples).toEqual([34, 42, 60, 78, 86]);

    const circling = ({ turn }) => "URDL"[turn % 4];
    playOut(match, Array(4).fill(circling), 4 * 40);
    expect(match.view().apples).toEqual([34, 42, 60, 78, 71, 113, 66, 4, 92]);
  });
});

describe("the end", () => {
  const four = [0, 2, 4, 6].map((y) => facingRight(2, y));

  test("a resignation in mid-turn drops that snake's move, and may complete the turn", () => {
    const match = matchWith(four);
    match.play("R", 0);
    match.play("R", 1);
    match.play("resign", 1);
    expect(match.toMove).toEqual([2, 3]);
    expect(() => match.play("resign", 1)).toThrow(GameError);

    match.play("D", 2);
    match.play("resign", 3);
    const { turn, snakes, outcome } = match.view();
    expect({ turn, outcome }).toEqual({ turn: 6, outcome: null });
    expect(snakes.map(({ body }) => body[0])).toEqual([at(3, 0), undefined, at(2, 5), undefined]);
  });

  test("the last rival's resignation ends the game before the turn resolves", () => {
    const match = matchWith([facingRight(2, 0), FAR]);
    match.play("U", 0);
    match.play("resign", 1);
    expect(match.outcome).toEqual({ winners: [0], reason: "resigned", ranks: [1, 2] });
  });

  test("seats rank by how long they lasted, and a resignation comes before a crash", () => {
    const match = matchWith(four);
    for (const move of ["L", "resign", "R", "R", "R", "L"]) match.play(move);
    expect(match.outcome).toEqual({ winners: [2], reason: "survived", ranks: [3, 4, 1, 2] });
  });

  test("snakes that go out together share a rank, and the last ones draw", () => {
    expect(viewAfter("LLRL", four).outcome.ranks).toEqual([2, 2, 1, 2]);

    const match = matchWith(four.slice(0, 3));
    for (const move of "RLRLL") match.play(move);
    expect(match.outcome).toEqual({ winners: [], reason: "draw", ranks: [1, 3, 1] });
  });
});

test("relabelling the seats never changes a result", () => {
  const random = createRandom(1, "test");
  const seen = new Set();

  for (let round = 0; round < 100; round++) {
    const match = crowdedMatch(random);
    const order = shuffled(random, match.seats);
    const reorder = (bySeat) => order.map((seat) => bySeat[seat]);
    const start = match.view();
    const twin = imagine(snakeBattle, { ...start, snakes: reorder(start.snakes) }, match.seed);

    while (!match.outcome) {
      const moves = movesFor(match.view(), random);
      for (const seat of match.toMove) match.play(moves[seat], seat);
      for (const seat of twin.toMove) twin.play(reorder(moves)[seat], seat);
    }
    const fates = ({ snakes }) => snakes.map(({ body, health, out }) => ({ body, health, out }));
    expect(fates(twin.view())).toEqual(reorder(fates(match.view())));
    expect(twin.view().apples).toEqual(match.view().apples);
    expect(twin.outcome.ranks).toEqual(reorder(match.outcome.ranks));
    for (const { out } of match.view().snakes) seen.add(out);
  }
  expect(WAYS_OUT.filter((way) => !seen.has(way))).toEqual(["resigned"]);
});
