/** Getting a snake of any shape onto a tour, and keeping it alive meanwhile. */
import { afterEating, areSameCells, type Ground, type Planner } from "./ground.ts";
import type { Lanes } from "./lanes.ts";
import { searchRoute } from "./search.ts";
import { cautiousRoute, safeSteps, shortestRoute } from "./survival.ts";
import { findTour, tourThrough } from "./tour.ts";

/** Off a tour, a way back onto one is sought in one plan out of this many. */
const RECOVERY_EVERY = 4;
/** Spare steps let a way begin off the lanes. */
const SPARE_STEPS = [0, 4, 12];
/** Up to this length, every walk as long as the snake is tried. That covers the start of a game. */
const SHORT_SNAKE = 5;

export function recoveryPlanner(ground: Ground, layouts: readonly Lanes[]): Planner {
  let lastApples: readonly number[] = [];
  let plans = 0;

  return (body, apples) => {
    plans = areSameCells(apples, lastApples) ? plans + 1 : 0;
    lastApples = apples;

    const walk = body.length <= SHORT_SNAKE ? walkOntoTour(ground, layouts, body, apples) : null;
    if (walk) return walk;

    const route = plans % RECOVERY_EVERY === 0 ? routeOntoTour(layouts, body, apples) : null;
    if (route) return route;

    // It must not chase its tail for ever, so in the end it takes a risk for the apple.
    const isStarving = plans > 2 * ground.floor.length;
    return (
      (isStarving && shortestRoute(ground, body, apples)) || cautiousRoute(ground, body, apples)
    );
  };
}

function routeOntoTour(
  layouts: readonly Lanes[],
  body: readonly number[],
  apples: readonly number[],
): number[] | null {
  for (const lanes of layouts) {
    // The route must be long enough for the tail to clear all that is off these lanes.
    const needed = body.length + 1 - partsOnTour(lanes, body);
    for (const spare of SPARE_STEPS) {
      const earliest = needed + spare;
      const latest = earliest + lanes.ground.floor.length;
      const plan = searchRoute(lanes, body, apples, earliest, latest);
      if (plan) return plan.route;
    }
  }
  return null;
}

/** How many parts, counted from the head, lie along some tour. */
function partsOnTour(lanes: Lanes, body: readonly number[]): number {
  let [fitting, tooMany] = [1, body.length + 1];
  while (tooMany - fitting > 1) {
    const middle = (fitting + tooMany) >> 1;
    if (tourThrough(lanes, body.slice(0, middle))) fitting = middle;
    else tooMany = middle;
  }
  return fitting;
}

/** The fewest steps after which the snake is on a tour. It eats only with the last of them, if at all. */
function walkOntoTour(
  ground: Ground,
  layouts: readonly Lanes[],
  body: readonly number[],
  apples: readonly number[],
): number[] | null {
  const walks = [{ route: [] as number[], snake: body }];
  for (const { route, snake } of walks) {
    for (const cell of safeSteps(ground, snake)) {
      const eats = apples.includes(cell);
      const moved = eats ? afterEating(snake, [cell]) : [cell, ...snake.slice(0, -1)];
      if (findTour(layouts, moved)) return [...route, cell];
      if (!eats && route.length < SHORT_SNAKE)
        walks.push({ route: [...route, cell], snake: moved });
    }
  }
  return null;
}
