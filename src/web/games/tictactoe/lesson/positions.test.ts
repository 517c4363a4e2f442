import { expect, test } from "vitest";
import {
  branchesOf,
  cellsNamed,
  countAllGames,
  counterAgainst,
  EMPTY,
  positionAfter,
} from "./positions.ts";

test("the tree has the well-known number of games", () => {
  expect(countAllGames(EMPTY)).toEqual({ games: 255_168, wins: [131_184, 77_904], draws: 46_080 });
});

test("after a corner, only the middle holds the draw", () => {
  const branches = branchesOf(positionAfter(cellsNamed("A1")));
  expect(branches.map(({ value }) => value).join(" ")).toBe("X X X draw X X X X");
  expect(branches.filter(({ isChoice }) => isChoice).map(({ cell }) => cell)).toEqual([4]);
});

test.each([0, 1])("seat %i can beat medium, and never best", (seat) => {
  expect(counterAgainst("medium", seat)(EMPTY).wins[seat]).toBeGreaterThan(0);
  expect(counterAgainst("best", seat)(EMPTY).wins[seat]).toBe(0);
});
