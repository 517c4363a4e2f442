/**
 * Once the snake is on a tour, `medium` and `best` keep one invariant: each route that they give is
 * free of collisions, ends on an apple, and leaves the snake along a tour.
 */
import type { Ground, Planner } from "./ground.ts";
import { lanesOf } from "./lanes.ts";
import { recoveryPlanner } from "./recovery.ts";
import { searchRoute } from "./search.ts";
import { safeSteps, shortestRoute } from "./survival.ts";
import { findTour, followTour, liesAlong, type Tour, type TourOnLanes } from "./tour.ts";

/** Goes straight for the closest apple, without looking further ahead. */
export function easyPlanner(ground: Ground): Planner {
  return (body, apples) =>
    shortestRoute(ground, body, apples) ?? safeSteps(ground, body).slice(0, 1);
}

/** Keeps to one tour for as long as the snake lies along it. */
export function mediumPlanner(ground: Ground): Planner {
  const layouts = lanesOf(ground);
  const recover = recoveryPlanner(ground, layouts);
  let tour: Tour | undefined;

  return (body, apples) => {
    if (!tour || !liesAlong(tour, body)) tour = findTour(layouts, body)?.tour;
    return tour ? followTour(tour, body[0], apples) : recover(body, apples);
  };
}

/** Takes the best way that it finds from one tour to another, and else the tour itself. */
export function bestPlanner(ground: Ground): Planner {
  const layouts = lanesOf(ground);
  const recover = recoveryPlanner(ground, layouts);
  let known: TourOnLanes | null = null;

  return (body, apples) => {
    if (!known || !liesAlong(known.tour, body)) known = findTour(layouts, body);
    if (!known) return recover(body, apples);

    const { lanes, tour } = known;
    const roundTheTour = followTour(tour, body[0], apples);
    const plan = searchRoute(lanes, body, apples, 1, roundTheTour.length);
    if (!plan) return roundTheTour;

    known = { lanes, tour: plan.tour };
    return plan.route;
  };
}
