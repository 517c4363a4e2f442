import { expect, test } from "vitest";
import { snake, startMatch } from "../../../index.ts";
import { ghostOf } from "./ghost.ts";

test("a ghost retraces its run from any step on, and stays where the run ended", () => {
  const run = startMatch(snake, { width: 6, height: 6 }, 1);
  for (const move of "RUUUU") run.play(move);
  const ghost = ghostOf(run);

  expect(ghost(0).body).toEqual([20, 19, 18]);
  expect(ghost(3)).toEqual(run.at(3).view());
  expect(ghost(99).crash).toEqual({ into: "edge", cell: null });
  expect(run.moves).toHaveLength(5);
});
