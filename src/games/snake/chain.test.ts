import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DIRECTIONS } from "../../core/grid.ts";
import { createBot, snake, startMatch } from "../../index.ts";
import { collisionOf, partsOf, startChain } from "./chain.ts";

const side = fc.constantFrom(6, 8, 10, 12);

/** A bot grows the snake for a while, and then blind turns run it into something. */
const games = fc.record({
  width: side,
  height: side,
  seed: fc.nat(),
  bot: fc.constantFrom("random", "best"),
  botSteps: fc.integer({ min: 0, max: 400 }),
  turns: fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 30, maxLength: 30 }),
});

/** Checks each step of some games, and gives the ways in which they ended. */
function compareGames(mode, numRuns) {
  const seen = new Set();

  const agrees = fc.property(games, ({ width, height, seed, bot, botSteps, turns }) => {
    const match = startMatch(snake, { width, height, mode }, seed);
    const choose = createBot(snake, bot, seed);
    const head = startChain(match.setup);

    for (let step = 0; step < botSteps + turns.length && !match.outcome; step++) {
      const before = match.view();
      const turn = turns[step - botSteps] ?? choose(before);
      head.follow(turn, { setup: match.setup, apple: before.apple, eats: false });
      match.play(turn);

      const { body, direction, crash, apple, walls } = match.view();
      const collision = collisionOf(head, walls);
      const cells = collision ? before.body : partsOf(head).map((part) => part.cell);
      expect(`${body} ${direction} ${crash?.into ?? null}`).toBe(
        `${cells} ${head.direction} ${collision}`,
      );

      const isFull = cells.length + walls.length === width * height;
      expect(match.outcome?.reason === "filled").toBe(isFull);
      expect(cells.includes(apple) || walls.includes(apple)).toBe(false);
      if (match.outcome) seen.add(collision ?? "filled");
    }
  });

  fc.assert(agrees, { seed: 5, numRuns });
  return [...seen].sort();
}

describe.each([
  ["walls", ["edge", "filled", "self"]],
  ["wrap", ["filled", "self"]],
  ["maze", ["edge", "filled", "self", "wall"]],
])("in %s mode", (mode, endings) => {
  test("the rules move, grow and crash as the chain does", () => {
    expect(compareGames(mode, 12)).not.toEqual([]);
  });

  test("they agree in many games, with every kind of ending", { tags: "slow" }, () => {
    expect(compareGames(mode, 80)).toEqual(endings);
  });
});

test("the call goes down to the tail and back, and an apple puts a body part in the gap", () => {
  const { setup } = startMatch(snake, { width: 6, height: 6 }, 0);
  const head = startChain(setup);
  const calls = [];
  const watch = (part, moment) => calls.push(`${part.constructor.name} ${moment}`);

  head.follow("U", { setup, apple: 14, eats: false, watch });

  expect(calls.join(", ")).toBe(
    "Head called, Body called, Tail called, Tail done, Body done, Head done",
  );
  expect(partsOf(head).map((part) => `${part.constructor.name} ${part.cell}`)).toEqual([
    "Head 14",
    "Body 20",
    "Body 19",
    "Tail 18",
  ]);
});
