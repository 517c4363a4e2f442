import { expect, test } from "vitest";
import { TurnQueue } from "./turnQueue.ts";

/** The next three steps of a snake heading right, after these presses within one step. */
function stepsAfter(presses) {
  const turns = new TurnQueue();
  for (const press of presses) turns.add(press, "R");

  const first = turns.take("R");
  const second = turns.take(first);
  return first + second + turns.take(second);
}

test.each([
  ["two quick turns both count", "UL", "ULL"],
  ["a turn straight back is dropped", "L", "RRR"],
  ["so is one straight back from a waiting turn", "UDR", "URR"],
  ["a repeated key takes no place", "RRUUUL", "ULL"],
  ["mashing leaves no backlog", "ULDRULD", "ULL"],
])("%s", (_, presses, steps) => {
  expect(stepsAfter(presses)).toBe(steps);
});
