/** A pilot steers along its planner's route, and asks for another when that ends or stops applying. */
import { type Direction, directionBetween } from "../../../core/grid.ts";
import { applesIn, type SnakeView } from "../rules.ts";
import { areSameCells, type Ground, groundOf, type Planner } from "./ground.ts";
import { bestPlanner, easyPlanner, mediumPlanner } from "./planners.ts";

export interface Pilot {
  steer(view: SnakeView): Direction;
  /** The cells that it plans to visit, beginning with the one that its latest move enters. */
  route(): readonly number[];
}

function createPilot(plannerFor: (ground: Ground) => Planner): Pilot {
  let planner: Planner | undefined;
  let route: readonly number[] = [];
  let taken = 0;
  let previous: SnakeView | undefined;

  /** True if the view is the last one, a step further along the route. */
  function isOnCourse(view: SnakeView): boolean {
    const { body } = view;
    if (previous?.body.length !== body.length) return false;
    if (!areSameCells(applesIn(previous), applesIn(view))) return false;
    return body[0] === route[taken] && taken + 1 < route.length && hasFollowed(body, previous.body);
  }

  function steer(view: SnakeView): Direction {
    const { setup, body, apple, direction } = view;
    if (isOnCourse(view)) {
      taken++;
    } else {
      if (!planner || !previous || !isSameBoard(view, previous))
        planner = plannerFor(groundOf(view));
      route = apple === null ? [] : planner(body, applesIn(view));
      taken = 0;
    }

    previous = view;
    return directionBetween(setup, body[0], route[taken]) ?? direction;
  }

  return { steer, route: () => route.slice(taken) };
}

/** True if every part is where the part ahead of it was. */
function hasFollowed(body: readonly number[], before: readonly number[]): boolean {
  for (let part = 1; part < body.length; part++) {
    if (body[part] !== before[part - 1]) return false;
  }
  return true;
}

function isSameBoard(one: SnakeView, other: SnakeView): boolean {
  return JSON.stringify([one.setup, one.walls]) === JSON.stringify([other.setup, other.walls]);
}

export const pilots = {
  easy: (): Pilot => createPilot(easyPlanner),
  medium: (): Pilot => createPilot(mediumPlanner),
  best: (): Pilot => createPilot(bestPlanner),
};
