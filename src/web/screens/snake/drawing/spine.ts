/** The line down the snake's middle, at any instant between two steps. */
import type { SnakeView } from "../../../../games/snake/rules.ts";
import { centreOf, type Place, shifted } from "./layout.ts";

/** How far before and after a cell's centre a corner is rounded, in cells. */
const CORNER = 0.5;
/** A heading is taken over this many cells, so that it swings round instead of snapping. */
const HEADING_SPAN = 0.7;

/** Distances are in cells, back from the head. */
export class Spine {
  readonly length: number;
  /** The centres of the cells passed through, head first, carried on past any wrapped edge. */
  readonly joints: readonly Place[];
  /** How far the head is from the first joint. */
  readonly #lag: number;

  /** `progress` runs from 0 to 1 through the view's latest step; `lunge` leans into a crash. */
  constructor(view: SnakeView, progress: number, lunge = 0) {
    const joints = jointsOf(view);
    const lag = view.steps === 0 ? 0 : 1 - progress;
    const length = view.body.length - 1 - (view.vacated === null ? lag : 0);

    this.joints = lunge > 0 ? [shifted(joints[0], view.direction, 1), ...joints] : joints;
    this.#lag = lunge > 0 ? 1 - lunge : lag;
    this.length = length + lunge;
  }

  at(distance: number): Place {
    const along = this.#lag + Math.min(Math.max(distance, 0), this.length);
    const index = Math.round(along);
    const joint = this.joints[index];
    const ahead = this.joints[index - 1] ?? joint;
    const behind = this.joints[index + 1] ?? joint;
    const toward = along < index ? ahead : behind;
    const gap = Math.abs(along - index);

    // A corner is sharp under the head, which may yet go anywhere, and rounds as the head leaves.
    const fromHead = index - this.#lag;
    const radius = Math.min(CORNER, fromHead, this.length - fromHead);
    const pull = gap < radius ? (radius - gap) ** 2 / (4 * radius) : 0;

    return {
      x: joint.x + (toward.x - joint.x) * gap + (ahead.x + behind.x - 2 * joint.x) * pull,
      y: joint.y + (toward.y - joint.y) * gap + (ahead.y + behind.y - 2 * joint.y) * pull,
    };
  }

  /** The way that the snake faces there, in radians. */
  headingAt(distance: number): number {
    const front = this.at(distance - HEADING_SPAN / 2);
    const back = this.at(Math.max(distance + HEADING_SPAN / 2, HEADING_SPAN));
    return Math.atan2(front.y - back.y, front.x - back.x);
  }
}

function jointsOf({ setup, body, vacated }: SnakeView): Place[] {
  const cells = vacated === null ? body : [...body, vacated];
  let previous = centreOf(setup, cells[0]);
  return cells.map((cell) => {
    const { x, y } = centreOf(setup, cell);
    previous = { x: nearest(x, previous.x, setup.width), y: nearest(y, previous.y, setup.height) };
    return previous;
  });
}

/** Of `value` and its copies a whole `period` apart, the one closest to `target`. */
function nearest(value: number, target: number, period: number): number {
  return value + Math.round((target - value) / period) * period;
}
