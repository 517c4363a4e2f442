import { expect, test } from "vitest";
import { playOut } from "../../../core/bots.ts";
import { createRandom } from "../../../core/random.ts";
import { createBot, snakeBattle, startMatch } from "../../../index.ts";
import { at, crowdedMatch, matchWith } from "../boards.testing.ts";
import { searchMoves } from "./search.ts";

const FAR = [at(4, 6), at(5, 6), at(6, 6)];
const MIDDLE = [at(3, 3), at(2, 3), at(1, 3)];

/** The moves that a bot makes for seat 0 over several seeds, in alphabetical order. */
function choices(name, match, seeds = 20) {
  const view = match.view(0);
  const moves = Array.from({ length: seeds }, (_, seed) =>
    createBot(snakeBattle, name, seed)(view),
  );
  return [...new Set(moves)].sort().join("");
}

test("random makes any move but one into an edge or a body", () => {
  expect(choices("random", matchWith([MIDDLE, FAR], { apples: [at(3, 0)] }))).toBe("DRU");
  expect(choices("random", matchWith([[at(6, 5), at(5, 5), at(4, 5)], FAR.toReversed()]))).toBe(
    "U",
  );
});

test("easy mostly goes for its nearest apple, and leaves one that is a rival's", () => {
  function shareOf(move, match) {
    const bot = createBot(snakeBattle, "easy", 1);
    return (
      Array.from({ length: 200 }, () => bot(match.view(0))).filter((each) => each === move).length /
      200
    );
  }
  const apples = [at(3, 1), at(0, 6)];
  expect(shareOf("U", matchWith([MIDDLE, FAR], { apples }))).toBeGreaterThan(0.7);

  const rival = [at(5, 3), at(6, 3), at(6, 4)];
  expect(shareOf("R", matchWith([MIDDLE, rival], { apples: [at(4, 3)] }))).toBeLessThan(0.45);
});

test("medium leaves an apple in a pocket that easy enters", () => {
  const body = [at(2, 0), at(2, 1), at(1, 1), at(0, 1), at(0, 2), at(0, 3), at(0, 4), at(0, 5)];
  const match = matchWith([body, FAR], { apples: [at(1, 0)] });
  expect(choices("easy", match)).toContain("L");
  expect(choices("medium", match)).toBe("R");
  expect(choices("best", match, 1)).toBe("R");
});

test("medium keeps away from a head at least as long, and not from a shorter one", () => {
  const rival = [at(5, 3), at(6, 3), at(6, 4)];
  const apples = [at(4, 3)];
  expect(choices("medium", matchWith([MIDDLE, rival], { apples }))).toBe("DU");
  expect(choices("medium", matchWith([[...MIDDLE, at(0, 3)], rival], { apples }))).toBe("R");
});

test("best sees that it can shut a rival in against the edge", () => {
  const own = [at(3, 1), at(2, 1), at(1, 1), at(0, 1), at(0, 2)];
  const view = matchWith([own, [at(2, 0), at(1, 0), at(0, 0)]]).view(0);
  const [{ move, score }] = searchMoves(view, createRandom(1, "test")).moves;
  expect(move).toBe("U");
  expect(score).toBeGreaterThan(50_000);
});

test("best finds the same for a seed, and looks further with more work", () => {
  const view = startMatch(snakeBattle, {}, 1).view();
  const findings = (work) => searchMoves(view, createRandom(1, "test"), work);
  expect(findings()).toEqual(findings());
  expect(findings().depth).toBeGreaterThan(findings(5000).depth);
});

test.each(Object.keys(snakeBattle.bots))("%s gives a move on odd boards", (name) => {
  const zigzag = Array.from({ length: 49 }, (_, index) => {
    const y = Math.floor(index / 7);
    return at(y % 2 === 0 ? index % 7 : 6 - (index % 7), y);
  });
  const out = { body: [], out: "edge" };
  const matches = [
    startMatch(snakeBattle, { width: 25, height: 25, players: 4, mode: "wrap" }, 1),
    startMatch(snakeBattle, { width: 7, height: 25, players: 3 }, 1),
    matchWith([zigzag.slice(0, 25), zigzag.slice(25)]),
    matchWith([out, MIDDLE, out, FAR]),
  ];
  for (const match of matches) {
    const bot = createBot(snakeBattle, name, 1);
    for (const seat of match.seats) expect(bot(match.view(seat))).toMatch(/^[UDLR]$/);
  }
});

test("the search plays crowded boards to the end", () => {
  const random = createRandom(1, "test");
  const hasty = (view) => searchMoves(view, random, 1000).moves[0]?.move ?? "U";
  for (let round = 0; round < 8; round++) {
    const match = crowdedMatch(random);
    playOut(match, Array(4).fill(hasty), 3000);
    expect(match.outcome).not.toBeNull();
  }
});
