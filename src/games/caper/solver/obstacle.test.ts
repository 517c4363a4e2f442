import { expect, test } from "vitest";
import { sketch } from "../levels.testing.ts";
import { obstacleIn } from "./obstacle.ts";
import { solveLevel } from "./solve.ts";

/** Closes the sheet's edges, and fills all that the rows leave out. */
function walledIn(...rows) {
  const lines = Array.from({ length: 14 }, (_, row) => (rows[row - 1] ?? "").padEnd(20, "1"));
  return sketch(...lines);
}

test.each([
  ["fatalStart", ["1T1", "161"]],
  ["noExit", ["1T9 1"]],
  ["exitOutOfReach", [" 1T1"]],
  ["exitOutOfReach", [" 1T9 1"]],
  ["noKey", ["9T1"]],
  ["noKey", [" 9T1"]],
  ["keyOutOfReach", ["9T181"]],
  ["keyOutOfReach", [" 9T181"]],
  ["keyIsDeadEnd", ["91T81"]],
  ["keyIsDeadEnd", ["91T1", "1181"]],
])("the obstacle is %s in %j", { tags: "slow" }, (obstacle, rows) => {
  const level = walledIn(...rows);
  expect(solveLevel(level).verdict).toBe("unwinnable");
  expect(obstacleIn(level)).toBe(obstacle);
});
