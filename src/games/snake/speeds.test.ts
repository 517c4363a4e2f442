import { expect, test } from "vitest";
import { stepsPerSecond } from "./speeds.ts";

test("only the rising speed follows the score, and it stops at twenty steps a second", () => {
  const scores = [0, 20, 60, 800];
  expect(scores.map((score) => stepsPerSecond("rising", score))).toEqual([5, 10, 20, 20]);
  expect(scores.map((score) => stepsPerSecond(3, score))).toEqual([3, 3, 3, 3]);
});
