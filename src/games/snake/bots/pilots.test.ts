import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playOut } from "../../../core/bots.ts";
import { createBot, snake, startMatch } from "../../../index.ts";
import { testSmallAndFull } from "../../../slow.testing.ts";
import { afterEating, groundOf, neighboursOf } from "./ground.ts";
import { lanesOf } from "./lanes.ts";
import { pilots } from "./pilots.ts";
import { bestPlanner } from "./planners.ts";
import { tourThrough } from "./tour.ts";

const side = fc.constantFrom(6, 8, 10, 12, 14);
const setups = fc.record({
  width: side,
  height: side,
  mode: fc.constantFrom("walls", "wrap", "maze"),
  apples: fc.constantFrom(1, 3, 5),
});

/** Checks the tour itself, step by step, and trusts nothing about lanes. */
function liesOnTour(ground, body, layouts = lanesOf(ground)) {
  const tour = layouts.map((lanes) => tourThrough(lanes, body)).find(Boolean);
  if (!tour) return false;

  const walk = [body.at(-1)];
  while (walk.length <= ground.floor.length) walk.push(tour[walk.at(-1)]);
  return (
    walk.at(-1) === walk[0] &&
    new Set(walk).size === ground.floor.length &&
    walk.slice(1).every((cell, index) => neighboursOf(ground, walk[index]).includes(cell)) &&
    body.toReversed().every((cell, index) => cell === walk[index])
  );
}

describe.each([
  ["best", { small: 10, full: 60 }],
  ["medium", { small: 5, full: 15 }],
])("%s", (name, runs) => {
  testSmallAndFull("lies along a tour after every apple, and fills the board", runs, (numRuns) => {
    const property = fc.property(setups, fc.nat(), (setup, seed) => {
      const match = startMatch(snake, setup, seed);
      const ground = groundOf(match.view());
      const layouts = lanesOf(ground);
      const pilot = pilots[name]();

      for (let view = match.view(); !view.outcome; ) {
        match.play(pilot.steer(view));
        view = match.view();
        const hasEaten = view.vacated === null;
        if (hasEaten) expect(liesOnTour(ground, view.body, layouts)).toBe(true);
      }
      expect(match.outcome.reason).toBe("filled");
    });
    fc.assert(property, { numRuns });
  });
});

test("best fills the board wherever the apples are put, even each as far or as near as can be", () => {
  const property = fc.property(setups, fc.nat(), fc.boolean(), (setup, seed, near) => {
    const view = startMatch(snake, setup, seed).view();
    const ground = groundOf(view);
    const plan = bestPlanner(ground);

    let { body } = view;
    while (body.length < ground.floor.length) {
      const free = ground.floor.filter((cell) => !body.includes(cell));
      free.sort((one, other) => Math.abs(one - body[0]) - Math.abs(other - body[0]));
      const apple = free.at(near ? 0 : -1);
      const route = plan(body, [apple]);

      const trail = [...body.toReversed(), ...route];
      const isLegal = (cell, step) =>
        neighboursOf(ground, trail[body.length + step - 1]).includes(cell) &&
        !trail.slice(step + 1, body.length + step).includes(cell);
      const eats = route.at(-1) === apple;
      expect([route.every(isLegal), route.slice(0, -1).includes(apple)]).toEqual([true, false]);
      body = afterEating(body, route).slice(0, body.length + (eats ? 1 : 0));
    }
  });
  fc.assert(property, { numRuns: 20 });
});

test("in a maze whose start is on no tour, the first route reaches one wherever the apple is", {
  tags: "slow",
}, () => {
  let awkwardStarts = 0;
  for (let seed = 0; seed < 1000; seed++) {
    const setup = { width: 6 + 2 * (seed % 7), height: 6 + 2 * (seed % 3), mode: "maze" };
    const view = startMatch(snake, setup, seed).view();
    const ground = groundOf(view);
    if (liesOnTour(ground, view.body)) continue;
    awkwardStarts++;

    const plan = bestPlanner(ground);
    const layouts = lanesOf(ground);
    for (const apple of ground.floor.filter((cell) => !view.body.includes(cell))) {
      const route = plan(view.body, [apple]);
      const moved = afterEating(view.body, route).slice(0, route.includes(apple) ? 4 : 3);
      expect(liesOnTour(ground, moved, layouts)).toBe(true);
    }
  }
  expect(awkwardStarts).toBeGreaterThan(0);
});

test("the route shown is the one taken", () => {
  const match = startMatch(snake, {}, 3);
  const pilot = pilots.best();
  pilot.steer(match.view());
  const route = pilot.route();

  const heads = route.map(() => {
    match.play(pilot.steer(match.view()));
    return match.view().body[0];
  });
  expect([heads, match.view().score]).toEqual([route, 1]);
});

test("best mostly fills a board that easy has tangled, and always brings the game to an end", () => {
  let filled = 0;
  for (let seed = 0; seed < 20; seed++) {
    const tangled = startMatch(snake, { width: 10, height: 10 }, seed);
    playOut(tangled, [createBot(snake, "easy")], 5000);
    expect(tangled.outcome.score).toBeGreaterThan(10);

    const match = tangled.at(tangled.moves.length - 40);
    playOut(match, [createBot(snake, "best")], 20_000);
    if (match.outcome.reason === "filled") filled++;
  }
  expect(filled).toBeGreaterThanOrEqual(17);
});
