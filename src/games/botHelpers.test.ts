import { expect, test } from "vitest";
import { orRefusal } from "../core/errors.ts";
import { DIRECTIONS, OPPOSITE } from "../core/grid.ts";
import * as library from "../index.ts";
import { describeError } from "../messages/errors.ts";
import { games } from "./registry.ts";

const { battleship, caper, createBot, imagine, snake, snakeBattle, startMatch, tictactoe } =
  library;
const { cellAt, distance, freeSpace, isSafe, myCell, nearestApple, nextCell, position } = library;
const { allLeaps, hitsAfloat, myMark, openCells, rivalMark, tryLeap, wouldWin } = library;

const firstView = (game, setup = {}) => startMatch(game, setup, 1).view();

/** The views that seat 0 moves on in a match of bots. */
function viewsOf(game, setup, botName, limit = 150) {
  const match = startMatch(game, setup, 3);
  const bots = match.seats.map((seat) => createBot(game, botName, seat));
  const views = [];
  while (!match.outcome && views.length < limit) {
    const view = match.view();
    if (view.seat === 0) views.push(view);
    match.play(bots[view.seat](view));
  }
  return views;
}

test.each([
  [tictactoe, { width: 5, height: 3 }, "B4", 8, { x: 3, y: 1 }],
  [battleship, {}, "C5", 25, { x: 5, y: 2 }],
  [snake, { width: 12, height: 10 }, 25, 25, { x: 1, y: 2 }],
  [snakeBattle, { width: 7, height: 7 }, 25, 25, { x: 4, y: 3 }],
  [caper, {}, 45, 45, { x: 5, y: 2 }],
])("cells and positions go both ways: %#", (game, setup, cell, number, place) => {
  const view = firstView(game, setup);
  expect([position(view, cell), position(view, number)]).toEqual([place, place]);
  expect(cellAt(view, place.x, place.y)).toBe(cell);
  expect([cellAt(view, -1, 1), cellAt(view, 0, 20), cellAt(view, 20, 0)]).toEqual([
    null,
    null,
    null,
  ]);
  expect(distance(view, 0, cell)).toBe(place.x + place.y);
});

test("distances cross the edges that join", () => {
  const setup = { width: 10, height: 10 };
  expect(distance(firstView(snake, setup), 0, 99)).toBe(18);
  expect(distance(firstView(snake, { ...setup, mode: "wrap" }), 0, 99)).toBe(2);
});

test.each(["walls", "wrap", "maze"])("isSafe and nextCell agree with the rules: %s", (mode) => {
  for (const view of viewsOf(snake, { width: 10, height: 10, mode }, "easy")) {
    const back = OPPOSITE[view.direction];
    expect(isSafe(view, back)).toBe(false);
    for (const move of DIRECTIONS.filter((each) => each !== back)) {
      const match = imagine(snake, view, 1);
      match.play(move);
      const after = match.view();
      expect(isSafe(view, move)).toBe(after.crash === null);
      expect(nextCell(view, move)).toBe(after.crash ? after.crash.cell : myCell(after));
    }
  }
});

test("in a battle, a step is safe unless it meets the fence or a body", () => {
  for (const view of viewsOf(snakeBattle, { width: 7, height: 7 }, "medium", 60)) {
    const reply = DIRECTIONS.find((move) => isSafe({ ...view, seat: 1 }, move));
    for (const move of reply ? DIRECTIONS : []) {
      const match = imagine(snakeBattle, view, 1);
      match.play(move, 0);
      match.play(reply, 1);
      const { out } = match.view(0).snakes[0];
      expect(isSafe(view, move)).toBe(out === null || out === "head");
    }
  }
});

test("freeSpace tells a dead end from the open board", () => {
  // The body fences off the three cells at the left of the top row.
  const view = { ...firstView(snake, { width: 10, height: 10 }), body: [3, 13, 12, 11, 10, 20] };
  expect(["L", "R", "U", "D"].map((move) => freeSpace(view, move))).toEqual([3, 92, 0, 0]);
});

test("the nearest apple is measured from the seat's own head", () => {
  const start = firstView(snakeBattle, { width: 7, height: 7 });
  const snakes = [0, 48].map((cell) => ({ ...start.snakes[0], body: [cell, cell, cell] }));
  const view = { ...start, snakes, apples: [40, 9] };
  expect([nearestApple(view), nearestApple({ ...view, seat: 1 })]).toEqual([9, 40]);
  expect(nearestApple({ ...view, apples: [] })).toBeNull();
});

test("wouldWin knows both marks, and that a taken cell wins nothing", () => {
  const match = startMatch(tictactoe);
  for (const move of ["A1", "B1", "A2", "B2"]) match.play(move);
  const view = match.view();
  const winsOf = (mark) => view.legal.filter((move) => wouldWin(view, move, mark));
  expect([winsOf(myMark(view)), winsOf(rivalMark(view))]).toEqual([["A3"], ["B3"]]);
  match.play("B3");
  expect(wouldWin(match.view(), "B3", myMark(match.view()))).toBe(false);
});

test("the sea's helpers follow the shots", () => {
  const shots = [
    ["A0", "water"],
    ["B0", "hit"],
    ["E5", "hit"],
    ["B1", "sunk"],
  ];
  const view = {
    ...firstView(battleship),
    shots: shots.map(([cell, answer]) => ({ cell, answer })),
    sunk: [{ kind: "boat", cells: ["B0", "B1"] }],
  };
  expect(hitsAfloat(view)).toEqual(["E5"]);
  expect(openCells(view)).toHaveLength(96);
  expect(openCells(view)[0]).toBe("A1");
});

test("tryLeap gives the view that the leap gives, and changes nothing", () => {
  const match = startMatch(caper);
  const view = match.view();
  const leap = allLeaps(view)[300];
  const after = tryLeap(view, leap);
  expect(view).toEqual(match.view());
  match.play(leap);
  expect(after).toEqual(match.view());
  expect([view.blocks[myCell(view)], view.blocks[myCell(view) + 20] > 0]).toEqual([0, true]);
});

test.each([
  [() => isSafe("U"), "helper-view", 'isSafe takes the view first, not "U"'],
  [() => myMark(), "helper-view", "not undefined"],
  [() => isSafe(firstView(caper), "U"), "helper-other-game", "isSafe is for another game"],
  [() => openCells(firstView(snake)), "helper-other-game", "openCells"],
  [() => isSafe(firstView(snake), "cima"), "helper-step", 'not "cima"'],
  [() => position(firstView(caper), 280), "helper-cell", "(0–279), not 280"],
  [() => distance(firstView(tictactoe), "A1", "A4"), "helper-cell", '("A1"–"C3"), not "A4"'],
  [() => position(firstView(snake), { x: 1, y: 1 }), "helper-cell", "not {…}"],
  [() => cellAt(firstView(snake), 1), "helper-coordinate", "not undefined"],
  [() => wouldWin(firstView(tictactoe), "A1", 0), "helper-mark", "not 0"],
])("a wrong argument is named in both languages: %#", (call, code, words) => {
  const error = orRefusal(call);
  expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
  expect(describeError(error, "pt-BR")).not.toBe(error.message);
});

test.each(Object.keys(games))(
  "the guide lists the helpers that work, in calls that run: %s",
  async (id) => {
    const [guide] = Object.values(await import(`../messages/games/${id}/botGuide.ts`));
    const view = firstView(games[id]);
    const calls = guide.en.helpers.map(({ call }) => call);
    expect(guide["pt-BR"].helpers.map(({ call }) => call)).toEqual(calls);
    for (const { name, call } of guide.en.helpers) {
      expect(new Function(`{ ${name} }`, "view", `return ${call}`)(library, view)).not.toBeNull();
    }
  },
);
