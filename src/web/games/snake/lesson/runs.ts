/** A pilot's whole game, played beforehand so that it can be wound back and forth. */
import { Match } from "../../../../core/match.ts";
import type { SnakeSetup } from "../../../../games/snake/board.ts";
import { groundOf } from "../../../../games/snake/bots/ground.ts";
import { lanesOf } from "../../../../games/snake/bots/lanes.ts";
import { findTour, type Tour } from "../../../../games/snake/bots/tour.ts";
import { snake } from "../../../../games/snake/game.ts";
import type { SnakeView } from "../../../../games/snake/rules.ts";
import { centreOf, marginOf } from "../../../kit/garden/layout.ts";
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

// Walks over a board's cells, as lines to draw.

const MARGIN = marginOf(TRACK);
/** Gives an SVG the same cells as the game's board. */
export const VIEW_BOX = `${-MARGIN} ${-MARGIN} ${TRACK.width + 2 * MARGIN} ${TRACK.height + 2 * MARGIN}`;

/** The closed walks that `next` makes. A tour makes one. */
export function loopsOf(next: Tour): number[][] {
  const unvisited = new Set(next.keys());
  const loops: number[][] = [];
  for (const first of unvisited) {
    const loop: number[] = [];
    for (let cell = first; unvisited.delete(cell); cell = next[cell]) loop.push(cell);
    loops.push(loop);
  }
  return loops;
}

/** In SVG's notation. */
export function outlineOf(loop: readonly number[]): string {
  const corners = loop.map((cell) => centreOf(TRACK, cell)).map(({ x, y }) => `${x} ${y}`);
  return `M${corners.join("L")}Z`;
}
