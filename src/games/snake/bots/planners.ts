/**
 * A planner gives the cells to visit next. `medium` and `best` keep one invariant: each route that
 * they give is free of collisions, ends on the apple, and leaves the snake along a tour.
 */
import type { Ground } from "./ground.ts";
import { type Lanes, lanesOf } from "./lanes.ts";
import { searchRoute } from "./search.ts";
import { cautiousRoute, safeSteps, shortestRoute } from "./survival.ts";
import { followTour, type Tour, tourThrough } from "./tour.ts";

/** Gives no cells when every step is fatal. */
export type Planner = (body: readonly number[], apple: number) => number[];

/** Off a tour, a way back onto one is sought in one plan out of this many. */
const RECOVERY_EVERY = 4;

/** Straight for the apple, with no thought for what comes after. */
export function easyPlanner(ground: Ground): Planner {
  return (body, apple) => shortestRoute(ground, body, apple) ?? safeSteps(ground, body).slice(0, 1);
}

/** Keeps to one tour for as long as the snake lies along it. */
export function mediumPlanner(ground: Ground): Planner {
  const layouts = lanesOf(ground);
  const recover = recoveryPlanner(ground, layouts);
  let tour: Tour | undefined;

  return (body, apple) => {
    const isOnTour = body.every((cell, part) => part === 0 || tour?.[cell] === body[part - 1]);
    if (!isOnTour) tour = findTour(layouts, body)?.tour;
    return tour ? followTour(tour, body[0], apple) : recover(body, apple);
  };
}

/** Takes the best way that it finds from one tour to another, and else the tour itself. */
export function bestPlanner(ground: Ground): Planner {
  const layouts = lanesOf(ground);
  const recover = recoveryPlanner(ground, layouts);

  return (body, apple) => {
    const found = findTour(layouts, body);
    if (!found) return recover(body, apple);

    const roundTheTour = followTour(found.tour, body[0], apple);
    return (
      searchRoute(found.lanes, body, apple, { earliest: 1, latest: roundTheTour.length }) ??
      roundTheTour
    );
  };
}

function findTour(
  layouts: readonly Lanes[],
  body: readonly number[],
): { lanes: Lanes; tour: Tour } | null {
  for (const lanes of layouts) {
    const tour = tourThrough(lanes, body);
    if (tour) return { lanes, tour };
  }
  return null;
}

/** For a snake that was handed over in any shape. */
function recoveryPlanner(ground: Ground, layouts: readonly Lanes[]): Planner {
  let lastApple = -1;
  let plans = 0;

  return (body, apple) => {
    plans = apple === lastApple ? plans + 1 : 0;
    lastApple = apple;

    for (const lanes of plans % RECOVERY_EVERY === 0 ? layouts : []) {
      // The route must be long enough for the tail to clear all that is off these lanes.
      const earliest = body.length + 1 - partsOnTour(lanes, body);
      const route = searchRoute(lanes, body, apple, {
        earliest,
        latest: earliest + ground.floor.length,
      });
      if (route) return route;
    }

    // Chasing its tail for ever would be no game, so in the end it takes its chance.
    const isStarving = plans > 2 * ground.floor.length;
    return (isStarving && shortestRoute(ground, body, apple)) || cautiousRoute(ground, body, apple);
  };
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
