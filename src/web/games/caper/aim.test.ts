import { expect, test } from "vitest";
import { chargeAfter, leapOfPull } from "./aim.ts";

test("the charge rises, falls and rises again", () => {
  expect([0, 1, 15, 16, 17, 31, 32, 33].map(chargeAfter)).toEqual([1, 2, 16, 16, 15, 1, 1, 2]);
});

test.each([
  [0, 19, null],
  [0, -100, null],
  [0, 21, { angle: 0, power: 1 }],
  [60, 60, { angle: -45, power: 9 }],
  [-500, -40, { angle: 85, power: 16 }],
])("a pull of %i across and %i down gives %j", (x, y, leap) => {
  expect(leapOfPull({ x: 0, y: 0 }, { x, y })).toEqual(leap);
});
