import { describe, expect, test } from "vitest";
import { createRandom } from "../../core/random.ts";
import { battleship, createBot, startMatch } from "../../index.ts";
import { clash, drawLayout } from "./fleet.ts";
import { squareOf } from "./sea.ts";
import { FLEETS, placesOf } from "./ships.ts";

function forEachLayout(choices, touching, visit, layout = []) {
  if (layout.length === choices.length) return visit(layout);
  for (const place of choices[layout.length]) {
    if (layout.some((earlier) => clash(place, earlier, touching))) continue;
    layout.push(place);
    forEachLayout(choices, touching, visit, layout);
    layout.pop();
  }
}

function hiddenFleet(setup, seed) {
  const match = startMatch(battleship, setup, seed);
  match.play("resign");
  return match.view().enemyFleet;
}

test("the small fleet has 3,237,624 layouts", () => {
  let layouts = 0;
  forEachLayout(FLEETS.small.map(placesOf), true, () => layouts++);
  expect(layouts).toBe(3_237_624);
});

describe("a random fleet", () => {
  test.each([
    { touching: true, kinds: ["carrier", "boat"], size: 3, layouts: 36 },
    { touching: false, kinds: ["carrier", "boat"], size: 4, layouts: 104 },
  ])(
    "is uniform on a $size×$size sea, touching $touching",
    ({ touching, kinds, size, layouts }) => {
      const inCorner = (cell) => squareOf(cell).row < size && squareOf(cell).column < size;
      const choices = kinds.map((kind) =>
        placesOf(kind).filter(({ cells }) => cells.every(inCorner)),
      );
      const keyOf = (layout) => layout.map((ship) => ship.cells).join(" ");
      const counts = new Map();
      forEachLayout(choices, touching, (layout) => counts.set(keyOf(layout), 0));

      const expected = 200;
      const random = createRandom(1, "uniformity");
      for (let draw = 0; draw < layouts * expected; draw++) {
        const key = keyOf(drawLayout(choices, touching, random));
        counts.set(key, counts.get(key) + 1);
      }

      // Chi-squared, allowed four standard deviations above its mean.
      const squares = [...counts.values()].map((count) => (count - expected) ** 2 / expected);
      const freedom = layouts - 1;
      expect(counts.size).toBe(layouts);
      expect(squares.reduce((sum, square) => sum + square)).toBeLessThan(
        freedom + 4 * Math.sqrt(2 * freedom),
      );
    },
  );

  test("keeps its ships apart when they may not touch", () => {
    for (let seed = 0; seed < 100; seed++) {
      const cells = hiddenFleet({ fleet: "classic", touching: false }, seed).flatMap((ship) =>
        ship.cells.map((name) => ({ kind: ship.kind, row: name.charCodeAt(0), column: +name[1] })),
      );
      const near = (a, b) => Math.abs(a.row - b.row) <= 1 && Math.abs(a.column - b.column) <= 1;
      expect(cells.some((a) => cells.some((b) => a.kind !== b.kind && near(a, b)))).toBe(false);
    }
  });

  test.each([
    [{}, 0, "H2-H3 G7-G9 E4-H4"],
    [{}, 1, "I0-J0 A2-A4 G0-G3"],
    [{}, 4294967295, "B7-B8 F1-H1 D0-G0"],
    [{ touching: false }, 2, "A8-A9 A5-C5 I1-I4"],
    [{ fleet: "classic" }, 7, "C3-C4 F5-F7 H4-H7 D3-D5 B3-B7"],
    [{ fleet: "classic", touching: false }, 7, "A2-B2 J7-J9 G2-J2 A5-C5 B7-F7"],
  ])("is the same for good with %j and seed %i", (setup, seed, ends) => {
    const fleet = hiddenFleet(setup, seed);
    expect(fleet.map(({ cells }) => `${cells[0]}-${cells.at(-1)}`).join(" ")).toBe(ends);
  });

  test("of a bot's comes from the bot's seed, never from the match's", () => {
    const placement = (matchSeed, botSeed) =>
      createBot(
        battleship,
        "random",
        botSeed,
      )(startMatch(battleship, { mode: "duel" }, matchSeed).view());

    expect(placement(1, 7)).toBe(placement(2, 7));
    expect(placement(1, 7)).not.toBe(placement(1, 8));
  });
});
