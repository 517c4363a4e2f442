import { expect, test } from "vitest";
import {
  afterDeath,
  afterRestart,
  afterWin,
  continued,
  NEW_RUN,
  pointsFor,
  starsFor,
} from "./scoring.ts";

test.each([
  [3, 0, ["win", "gems", "par"], 1100],
  [3, 2, ["win", "gems", "par"], 900],
  [1, 3, ["win"], 600],
  [0, null, ["win", "par"], 600],
])("a win with %i of 3 gems, %s over par", (taken, overPar, stars, points) => {
  const win = { gems: { taken, total: 3 }, overPar };
  expect([starsFor(win), pointsFor(win)]).toEqual([stars, points]);
});

test("a restart costs points, a death a life too, and game over resets the score", () => {
  let run = afterWin(NEW_RUN, { gems: { taken: 0, total: 0 }, overPar: 0 });
  expect(afterRestart(run)).toMatchObject({ index: 1, lives: 5, points: 750 });
  expect(continued(afterDeath(run))).toMatchObject({ index: 1, lives: 4, points: 700 });

  for (let death = 0; death < 5; death++) run = afterDeath(run);
  expect(run).toMatchObject({ lives: 0, points: 300 });
  expect(continued(run)).toMatchObject({ index: 1, lives: 5, points: 0 });
  expect(afterDeath(NEW_RUN).points).toBe(0);
});
