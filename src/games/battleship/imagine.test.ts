import { expect, test } from "vitest";
import { playOut } from "../../core/bots.ts";
import { createRandom } from "../../core/random.ts";
import { battleship, createBot, imagine, startMatch } from "../../index.ts";
import { clash } from "./fleet.ts";
import { drawShipsAfloat } from "./guess.ts";
import { cellNamed } from "./knowledge.ts";
import { CELL_NAMES, CELLS, maskOf } from "./sea.ts";
import { FLEETS, placesOf } from "./ships.ts";

const cellsOf = (names) => names.split(" ").map(cellNamed);
const allBut = (cells) => maskOf(CELLS.filter((cell) => !cells.includes(cell)));
const nameOf = (layout) => String(layout.map(({ kind, cells }) => kind + cells).sort());

function agrees(layout, { clear, wounds, touching }) {
  const covered = maskOf(layout.flatMap(({ cells }) => cells));
  return (
    (covered & clear) === 0n &&
    (covered & wounds) === wounds &&
    layout.every(({ mask }) => (mask & wounds) !== mask) &&
    layout.every((one) => layout.every((other) => one === other || !clash(one, other, touching)))
  );
}

function enemyFleetOf(view, seed) {
  const match = imagine(battleship, view, seed);
  match.play("resign", view.seat);
  return match.view(view.seat).enemyFleet;
}

test.each([true, false])("with touching %s, all layouts are about equally likely", (touching) => {
  const open = cellsOf("A0 A1 A2 A3 A4 B1 C0 C1 C2 C3 C4 D1 D4 E4");
  const wounds = maskOf(cellsOf("A1 C1"));
  const clues = { kinds: ["boat", "carrier"], clear: allBut(open), wounds, touching };
  const layouts = placesOf("boat")
    .flatMap((boat) => placesOf("carrier").map((carrier) => [boat, carrier]))
    .filter((layout) => agrees(layout, clues));
  expect(layouts.length).toBeGreaterThan(5);

  const counts = new Map(layouts.map((layout) => [nameOf(layout), 0]));
  const random = createRandom(1, "test");
  for (let draw = 0; draw < 400 * layouts.length; draw++) {
    const name = nameOf(drawShipsAfloat(clues, random));
    counts.set(name, counts.get(name) + 1);
  }
  expect(counts.size).toBe(layouts.length);
  expect(Math.min(...counts.values())).toBeGreaterThan(330);
  expect(Math.max(...counts.values())).toBeLessThan(470);
});

test("a sea with just enough room gets a layout, and one with too little gets none", () => {
  // The ships and the gaps between them need all 20 cells of two rows.
  const open = CELLS.filter((cell) => cell < 10 || (cell >= 20 && cell < 30));
  const clues = { kinds: FLEETS.classic, clear: allBut(open), wounds: 0n, touching: false };
  const random = createRandom(1, "test");
  const layouts = Array.from({ length: 10 }, () => drawShipsAfloat(clues, random));

  expect(layouts.filter((layout) => layout.length === 5 && agrees(layout, clues))).toHaveLength(10);
  expect(new Set(layouts.map(nameOf)).size).toBeGreaterThan(3);
  expect(drawShipsAfloat({ ...clues, clear: allBut(open.slice(1)) }, random)).toBeNull();
});

test.each([true, false])("with touching %s, every point of a match can be imagined", (touching) => {
  for (const seed of [1, 2]) {
    const match = startMatch(battleship, { fleet: "classic", touching }, seed);
    const bot = createBot(battleship, "random", seed);
    while (!match.outcome) {
      const view = match.view();
      expect(imagine(battleship, view, match.moves.length).view()).toEqual(view);
      match.play(bot(view));
    }
  }
});

test("a ship that is hit all over is never imagined afloat", () => {
  const match = startMatch(battleship, { mode: "duel", extraShot: true }, 1);
  match.play("A0h C0h E0h", 0);
  match.play("J8h A0h E0h", 1);
  for (const cell of ["A0", "A1"]) match.play(cell, 0);

  for (let seed = 0; seed < 50; seed++) {
    const [boat] = enemyFleetOf(match.view(0), seed);
    expect(boat.cells).not.toEqual(["A0", "A1"]);
  }
});

test("the real fleet has no part in the imagined one", () => {
  const views = ["A0h C0h E0h", "A5v C7v J0h"].map((fleet) => {
    const match = startMatch(battleship, { mode: "duel" }, fleet.charCodeAt(1));
    match.play("A0h C0h E0h", 0);
    match.play(fleet, 1);
    match.play("H9", 0);
    return match.view(0);
  });
  expect(enemyFleetOf(views[0], 7)).toEqual(enemyFleetOf(views[1], 7));
});

test("while fleets are placed, only a seat that has placed its fleet is given one", () => {
  const match = startMatch(battleship, { mode: "duel" }, 1);
  expect(imagine(battleship, match.view(0), 1).toMove).toEqual([0, 1]);

  match.play("A0h C0h E0h", 1);
  const imagined = imagine(battleship, match.view(0), 1);
  expect(imagined.toMove).toEqual([0]);
  playOut(imagined, [createBot(battleship, "best", 1), createBot(battleship, "random", 1)], 300);
  expect(imagined.outcome.reason).toBe("sunk");
});

test("answers that no fleet could give are refused", () => {
  const view = startMatch(battleship, {}, 1).view();
  for (const answer of ["water", "hit"]) {
    const shots = CELL_NAMES.map((cell) => ({ cell, answer }));
    expect(() => imagine(battleship, { ...view, shots }, 1)).toThrow("its field shots");
  }
});
