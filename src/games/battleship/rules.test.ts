import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { battleship, createBot, loadMatch, startMatch } from "../../index.ts";
import { EXAMPLE_PLACEMENTS } from "./notation.ts";
import { CELL_NAMES } from "./sea.ts";

const FLEET_CELLS = ["C3", "C4", "A0", "B0", "C0", "F5", "F6", "F7", "F8"];

function duel(setup = {}, fleets = ["C3h A0v F5h", "C3h A0v F5h"]) {
  const match = startMatch(battleship, { mode: "duel", ...setup }, 0);
  for (const fleet of fleets) match.play(fleet);
  return match;
}

function refusal(code, details = {}) {
  return expect.objectContaining({ code, details: expect.objectContaining(details) });
}

describe("shooting", () => {
  test("with the Bote on C3 and C4, C5 is water, C3 a hit, and C4 sinks it", () => {
    const match = duel();
    for (const move of ["C5", "J0", "C3", "J1", "C4"]) match.play(move);

    const shots = [
      { cell: "C5", answer: "water" },
      { cell: "C3", answer: "hit" },
      { cell: "C4", answer: "sunk", ship: "boat" },
    ];
    expect(match.view(0).shots).toStrictEqual(shots);
    expect(match.view(0).sunk).toEqual([{ kind: "boat", cells: ["C3", "C4"] }]);
    expect(match.view(0).afloat).toEqual(["carrier", "destroyer"]);
    expect(match.view(1).received).toStrictEqual(shots);
  });

  test.each([
    ["c 5", "shot-repeated"],
    ["K5", "move-off-board"],
    ["A10", "move-off-board"],
    ["5C", "shot-repeated"],
    ["C-5", "shot-repeated"],
    ["5 – c", "shot-repeated"],
    ["-5C", "move-unreadable"],
    ["", "move-unreadable"],
    ["C3h A0v F5h", "fleet-already-placed"],
  ])("%j is refused as %s", (move, code) => {
    const match = startMatch(battleship, {}, 0);
    match.play("C5");
    expect(() => match.play(move)).toThrow(refusal(code));
  });

  test("solo, the score is the shots needed", () => {
    const match = startMatch(battleship, {}, 3);
    for (const cell of CELL_NAMES) if (!match.outcome) match.play(cell);

    const { enemyFleet, shots } = match.view();
    const last = enemyFleet
      .flatMap((ship) => ship.cells)
      .sort()
      .at(-1);
    expect(shots.at(-1)).toMatchObject({ cell: last, answer: "sunk" });
    expect(match.outcome).toEqual({ winners: [0], reason: "sunk", score: shots.length });
  });

  test.each([
    [false, [1, 0, 1, 0]],
    [true, [0, 0, 1, 0]],
  ])("with extraShot %s, turns after C3, C4, J0 and J1 go to %j", (extraShot, turns) => {
    const match = duel({ extraShot });
    const after = (move) => {
      match.play(move);
      return match.toMove[0];
    };
    expect(["C3", "C4", "J0", "J1"].map(after)).toEqual(turns);
  });

  test("the first to sink a whole fleet wins the duel", () => {
    const match = duel({ extraShot: true });
    for (const move of ["J9", ...FLEET_CELLS]) match.play(move);
    expect(match.outcome).toEqual({ winners: [1], reason: "sunk" });
    expect(match.view(0)).toMatchObject({ phase: "over", toMove: [] });
  });
});

describe("placing", () => {
  test("the seats place in either order, and seat 0 then fires first", () => {
    const match = duel({}, []);
    expect(match.view(1)).toMatchObject({ phase: "placing", toMove: [0, 1], fleet: [] });

    match.play("h0h H3V a0 h", 1);
    expect(match.moves).toEqual(["H0h H3v A0h"]);
    expect(match.view(1).fleet[1]).toEqual({ kind: "carrier", cells: ["H3", "I3", "J3"] });
    expect(() => match.play("C3h A0v F5h", 1)).toThrow(refusal("not-your-turn"));

    match.play("C3h A0v F5h", 0);
    expect(loadMatch(match.save()).view(1)).toMatchObject({ phase: "shooting", toMove: [0] });
  });

  test.each([
    ["C5", "fleet-not-placed", {}],
    ["C3h A0v", "fleet-wrong-size", { expected: 3, found: 2 }],
    ["C3h A0v F5", "move-unreadable", { example: "C3h A0v F5h" }],
    ["C9h A0v F5h", "ship-off-board", { ship: "boat", cell: "C9" }],
    ["C3h I0v F5h", "ship-off-board", { ship: "carrier", cell: "I0" }],
    ["C3h A4v F5h", "ships-overlap", { ship: "carrier", other: "boat", cell: "C4" }],
    ["C3h A0v D5h", "ships-touch", { ship: "destroyer", other: "boat" }],
  ])("%s is refused as %s", (move, code, details) => {
    expect(() => duel({ touching: false }, [move])).toThrow(refusal(code, details));
  });

  test("ships may touch by default, and opposite edges never touch", () => {
    expect(duel({}, ["A0h B0h C0h"]).toMove).toEqual([1]);
    expect(duel({ touching: false }, ["A8h B0h J0h"]).toMove).toEqual([1]);
  });

  test.each(Object.entries(EXAMPLE_PLACEMENTS))("the %s example is legal", (fleet, move) => {
    expect(duel({ fleet, touching: false }, [move]).toMove).toEqual([1]);
  });
});

describe("secrecy", () => {
  test("moving hidden ships changes nothing in the other seat's view", () => {
    const seeds = fc.nat();
    const order = fc.shuffledSubarray([...CELL_NAMES], { minLength: 40 });
    const property = fc.property(seeds, seeds, order, (one, other, cells) => {
      const twins = [one, other].map((seed) => {
        const match = duel({}, ["C3h A0v F5h"]);
        match.play(createBot(battleship, "random", seed)(match.view(1)));
        return match;
      });

      // Any shot that both fleets answer alike, hits included, must leave the views alike.
      for (const cell of cells) {
        if (twins[0].outcome) break;
        for (const match of twins) match.play(cell, 0);

        const [first, second] = twins.map((match) => match.view(0));
        const { answer } = first.shots.at(-1);
        if (answer === "sunk" || answer !== second.shots.at(-1).answer) {
          for (const match of twins) match.undo();
          continue;
        }
        expect(first).toEqual(second);
        for (const match of twins) match.play(cell, 1);
      }
    });
    fc.assert(property, { numRuns: 30 });
  });

  test("a solo view tells nothing of the seed", () => {
    expect(startMatch(battleship, {}, 1).view()).toEqual(startMatch(battleship, {}, 2).view());
  });

  test("the enemy fleet shows only at the end, after a resignation too", () => {
    const match = duel();
    expect(match.view(1).enemyFleet).toBeNull();

    match.play("resign", 1);
    expect(match.view(1).enemyFleet.flatMap((ship) => ship.cells)).toEqual(FLEET_CELLS);
  });
});

test("a placement's cells are read with a hyphen, or number first", () => {
  const match = startMatch(battleship, { mode: "duel" }, 0);
  match.play("C-3h 0A-v 5f h", 0);
  expect(JSON.parse(match.save()).moves).toBe("C3h A0v F5h");
});
