import { describe, expect, test } from "vitest";
import { battleship, createBot, startMatch } from "../../../index.ts";
import { testSmallAndFull } from "../../../slow.testing.ts";
import { clash, placeFleet } from "../fleet.ts";
import { cellNamed, knowledgeOf } from "../knowledge.ts";
import { parseMove } from "../notation.ts";
import { bestBotShots, scan, shotChances } from "../radar.ts";
import { CELL_NAMES, CELLS, cellsAround } from "../sea.ts";
import { placesOf } from "../ships.ts";
import { shotsNeeded } from "../shotsNeeded.ts";
import { densestCells } from "./hiding.ts";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function solo(name, setup, seed, watch = () => {}) {
  const match = startMatch(battleship, setup, seed);
  const bot = createBot(battleship, name, seed);
  while (!match.outcome) {
    const move = bot(match.view());
    watch(match.view(), move);
    match.play(move);
  }
  return match;
}

/** Seat 0's view after firing `shots` at a boat on C3–C4, a carrier on A0–C0 and a destroyer on F5–F8. */
function viewAfter(shots, setup = {}) {
  const match = startMatch(battleship, { mode: "duel", ...setup });
  match.play("C3h A0v F5h");
  match.play("C3h A0v F5h");
  for (const shot of shots) {
    match.play(shot);
    match.play(shot);
  }
  return match.view(0);
}

testSmallAndFull(
  "each bot needs fewer shots than the one before",
  { small: { count: 16, lead: 0 }, full: { count: 80, lead: 4 } },
  ({ count, lead }) => {
    const means = ["random", "easy", "medium", "best"].map((name) =>
      mean(seeds(count).map((seed) => solo(name, { fleet: "classic" }, seed).outcome.score)),
    );
    for (const level of [1, 2, 3]) expect(means[level]).toBeLessThan(means[level - 1] - lead);
  },
);

test.each(["medium", "best"])(
  "where ships may not touch, %s never fires beside a sunk one",
  (name) => {
    for (const seed of seeds(25)) {
      solo(name, { fleet: "classic", touching: false }, seed, ({ sunk }, move) => {
        const beside = sunk.flatMap(({ cells }) => cells.map(cellNamed)).flatMap(cellsAround);
        expect(beside).not.toContain(cellNamed(move));
      });
    }
  },
);

test("easy tries a hit's neighbours, and medium follows the line", () => {
  const movesOf = (name, view) =>
    new Set(seeds(40).map((seed) => createBot(battleship, name, seed)(view)));
  expect(movesOf("easy", viewAfter(["F6"]))).toEqual(new Set(["E6", "G6", "F5", "F7"]));
  expect(movesOf("medium", viewAfter(["F6", "F7"]))).toEqual(new Set(["F5", "F8"]));
});

describe("best", () => {
  test("varies its openings", () => {
    const view = startMatch(battleship).view();
    expect(
      new Set(seeds(60).map((seed) => createBot(battleship, "best", seed)(view))).size,
    ).toBeGreaterThan(20);
  });

  test("takes over from any shooter, and never fires where no ship can be", () => {
    for (const seed of seeds(20)) {
      const match = solo("random", { fleet: "classic", touching: seed % 2 === 0 }, seed).at(
        20 + 2 * seed,
      );
      while (!match.outcome) {
        const shot = scan(match.view()).hint;
        expect(shotChances(match.view())[cellNamed(shot)]).toBeGreaterThan(0);
        match.play(shot);
      }
      expect(bestBotShots(match.setup, match.view().enemyFleet)).toBeLessThan(75);
    }
  });

  test("hides its fleet from a density shooter, with no cell that gives it away", {
    tags: "slow",
  }, () => {
    const match = startMatch(battleship, { mode: "duel" });
    const fleetsOf = (name) =>
      seeds(100).map((seed) =>
        placeFleet(match.setup, parseMove(createBot(battleship, name, seed)(match.view())).anchors),
      );
    const density = (view) => CELL_NAMES[densestCells(knowledgeOf(view))[0]];
    const lasting = (fleets) =>
      mean(fleets.map((fleet) => shotsNeeded(density, match.setup, fleet)));

    const hidden = fleetsOf("best");
    expect(lasting(hidden)).toBeGreaterThan(lasting(fleetsOf("random")) + 3);

    const cells = hidden.flat().flatMap((ship) => ship.cells);
    const uses = CELLS.map((cell) => cells.filter((used) => used === cell).length);
    expect(Math.max(...uses)).toBeLessThan(25);
  });
});

test.each([true, false])(
  "the radar is close to a count of every layout (touching: %s)",
  (touching) => {
    const view = viewAfter(["F6", "E6", "B0", "D4", "H2", "J5"], { touching });
    const [wounds, water] = ["hit", "water"].map((answer) =>
      view.shots.filter((shot) => shot.answer === answer).map(({ cell }) => cellNamed(cell)),
    );
    const [boats, carriers, destroyers] = view.afloat.map((kind) =>
      placesOf(kind).filter(({ cells }) => !cells.some((cell) => water.includes(cell))),
    );

    const counts = CELLS.map(() => 0);
    let layouts = 0;
    for (const boat of boats) {
      for (const carrier of carriers) {
        for (const destroyer of destroyers) {
          const fleet = [boat, carrier, destroyer];
          if (!wounds.every((wound) => fleet.some(({ cells }) => cells.includes(wound)))) continue;
          if (fleet.some((ship, index) => clash(ship, fleet[(index + 1) % 3], touching))) continue;
          layouts++;
          for (const cell of fleet.flatMap(({ cells }) => cells)) counts[cell]++;
        }
      }
    }

    const errors = shotChances(view).map((chance, cell) =>
      wounds.includes(cell) ? chance : Math.abs(chance - counts[cell] / layouts),
    );
    expect(Math.max(...errors)).toBeLessThan(0.06);
  },
);
