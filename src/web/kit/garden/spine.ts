/** The line down the middle of a body, at any instant between two steps. */
import type { Direction, GridShape } from "../../../core/grid.ts";
import { type Place, shifted } from "./layout.ts";
import { unwrapped } from "./wrapping.ts";

/** How far before and after a cell's centre a corner is rounded, in cells. */
const CORNER = 0.5;
/** A heading is taken over this many cells, so that it swings round instead of snapping. */
const HEADING_SPAN = 0.7;
/** Where a line along the spine touches it, from the centre of a corner's cell. */
const ROUND_A_CORNER = [-0.45, -0.22, 0, 0.22, 0.45];
const STRAIGHT_ON = [0];

/** What must be known of a body to draw it. */
export interface BodyView {
  readonly setup: GridShape;
  /** Its cells, head first. */
  readonly body: readonly number[];
  /** The way the head faces. */
  readonly direction: Direction;
  /** The steps that it has taken. */
  readonly steps: number;
  /** The cell that the tail left in the latest step; `null` if it stayed. */
  readonly vacated: number | null;
}

/** Distances are in cells, back from the head. */
export class Spine {
  readonly setup: GridShape;
  readonly length: number;
  /** The centres of the cells passed through, head first, carried on past any wrapped edge. */
  readonly #joints: readonly Place[];
  /** How far the head is from the first joint. */
  readonly #lag: number;

  /** `progress` runs from 0 to 1 through the view's latest step; `lunge` leans into a crash. */
  constructor(view: BodyView, progress: number, lunge = 0) {
    const { setup, body, vacated } = view;
    const joints = unwrapped(setup, vacated === null ? body : [...body, vacated]);
    const lag = view.steps === 0 ? 0 : 1 - progress;
    const length = body.length - 1 - (vacated === null ? lag : 0);

    this.setup = setup;
    this.#joints = lunge > 0 ? [shifted(joints[0], view.direction, 1), ...joints] : joints;
    this.#lag = lunge > 0 ? 1 - lunge : lag;
    this.length = length + lunge;
  }

  at(distance: number): Place {
    const along = this.#lag + Math.min(Math.max(distance, 0), this.length);
    const index = Math.round(along);
    const joint = this.#joints[index];
    const ahead = this.#joints[index - 1] ?? joint;
    const behind = this.#joints[index + 1] ?? joint;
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

  /** Enough places to draw the stretch from `first` to `last`: one a cell, and more at corners. */
  between(first: number, last: number): Place[] {
    const places = [this.at(first)];
    const lastJoint = Math.round(this.#lag + last);
    for (let index = Math.round(this.#lag + first); index <= lastJoint; index++) {
      for (const offset of this.#turnsAt(index) ? ROUND_A_CORNER : STRAIGHT_ON) {
        const distance = index - this.#lag + offset;
        if (distance > first && distance < last) places.push(this.at(distance));
      }
    }
    places.push(this.at(last));
    return places;
  }

  /** The way that the body faces there, in radians. */
  headingAt(distance: number): number {
    const front = this.at(distance - HEADING_SPAN / 2);
    const back = this.at(Math.max(distance + HEADING_SPAN / 2, HEADING_SPAN));
    return Math.atan2(front.y - back.y, front.x - back.x);
  }

  #turnsAt(index: number): boolean {
    const ahead = this.#joints[index - 1];
    const behind = this.#joints[index + 1];
    return !!ahead && !!behind && ahead.x !== behind.x && ahead.y !== behind.y;
  }
}
