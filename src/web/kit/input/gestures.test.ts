import { expect, test } from "vitest";
import { Swipe, turnTowards } from "./gestures.ts";

function strokesOf(...points) {
  const swipe = new Swipe({ x: 0, y: 0 });
  return points.map(([x, y]) => swipe.moveTo({ x, y }) ?? "").join("");
}

test("a trembling finger is no swipe", () => {
  expect(strokesOf([6, -4], [-9, 8], [10, 10])).toBe("");
});

test("strokes chain without lifting, and a long one counts once", () => {
  expect(strokesOf([0, -20], [2, -60], [-25, -62], [-26, -30])).toBe("ULD");
});

test("a slanted swipe does not zigzag", () => {
  expect(strokesOf([20, 17], [37, 37], [57, 54], [74, 74])).toBe("R");
});

test("a click turns to its side of the snake, however far ahead or behind it is", () => {
  const head = { x: 5, y: 5 };
  expect(turnTowards({ x: 19, y: 4 }, head, "R")).toBe("U");
  expect(turnTowards({ x: 0, y: 6 }, head, "R")).toBe("D");
  expect(turnTowards({ x: 3, y: 19 }, head, "U")).toBe("L");
  expect(turnTowards({ x: 9, y: 5.3 }, head, "R")).toBe("R");
});
