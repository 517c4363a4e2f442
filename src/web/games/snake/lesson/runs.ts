/** A pilot's whole game, played beforehand so that it can be wound back and forth. */
import { Match } from "../../../../core/match.ts";
import type { SnakeSetup } from "../../../../games/snake/board.ts";
import { groundOf } from "../../../../games/snake/bots/ground.ts";
import { lanesOf } from "../../../../games/snake/bots/lanes.ts";
import { findTour, type Tour } from "../../../../games/snake/bots/tour.ts";
import { snake } from "../../../../games/snake/game.ts";
import type { SnakeView } from "../../../../games/snake/rules.ts";
import { Autopilot } from "../autopilot.ts";

export const TRACK: SnakeSetup = { width: 6, height: 6, mode: "walls" };

export interface Frame {
  readonly view: SnakeView;
  /** From the head's cell to the apple's. */
  readonly route: readonly number[];
  /** The tour that the snake lies along when its route ends, for a pilot that keeps to tours. */
  readonly tour: Tour | undefined;
}

/** A frame for each step, after one for the start. */
export function runOf(name: Autopilot["name"], seed: number): Frame[] {
  const match = new Match(snake, TRACK, seed);
  const pilot = new Autopilot(name);
  const frames = [{ view: match.view(), route: pilot.route }];
  while (!match.outcome && !pilot.isLost(match.view())) {
    match.play(pilot.steer(match.view()));
    frames.push({ view: match.view(), route: pilot.route });
  }

  const layouts = lanesOf(groundOf(match.view()));
  const tourAt = (step: number): Tour | undefined =>
    findTour(layouts, frames[step].view.body)?.tour;
  // `medium` keeps the tour that it starts on, and `best` has a new one at each apple.
  let tour = name === "easy" ? undefined : tourAt(0);
  const backwards = [...frames.entries()].reverse().map(([step, frame]) => {
    if (name === "best" && frame.view.vacated === null) tour = tourAt(step);
    return { ...frame, tour };
  });
  return backwards.reverse();
}
