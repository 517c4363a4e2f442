import { expect, test } from "vitest";
import { copiesOf, piecesOf, unwrapped } from "./wrapping.ts";

const WRAP = { width: 10, height: 10, mode: "wrap" };

test("a line over an edge leaves by one side and comes in by the other", () => {
  const pieces = piecesOf(WRAP, unwrapped(WRAP, [8, 9, 0, 1]));
  expect(pieces.map((piece) => [piece[0].x, piece.at(-1).x])).toEqual([
    [8.5, 10.5],
    [-0.5, 1.5],
  ]);
});

test("what lies on a corner shows four times, however many laps away it is", () => {
  expect(copiesOf(WRAP, { x: 35, y: -15 })).toEqual([{ x: 5, y: 5 }]);
  expect(copiesOf(WRAP, { x: 30, y: -20 }).map(({ x, y }) => `${x} ${y}`)).toEqual([
    "0 0",
    "0 10",
    "10 0",
    "10 10",
  ]);
});
