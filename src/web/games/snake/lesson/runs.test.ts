import { expect, test } from "vitest";
import { loopsOf, runOf } from "./runs.ts";

function liesAlongItsTour({ view: { body }, tour }) {
  const isOnIt = body.slice(1).every((cell, part) => tour[cell] === body[part]);
  return isOnIt && loopsOf(tour).length === 1;
}

test.each([2, 3, 4])("the tours drawn are those that the snakes lie along, on seed %i", (seed) => {
  expect(new Set(runOf("medium", seed).map(liesAlongItsTour))).toEqual(new Set([true]));

  const meals = runOf("best", seed).filter(({ view }) => view.vacated === null);
  expect(meals.at(-1).view.outcome.reason).toBe("filled");
  expect(meals.every(liesAlongItsTour)).toBe(true);
});
