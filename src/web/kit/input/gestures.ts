/** Reads turns from a finger's path and from a mouse's clicks. */
import { type Direction, OFFSETS } from "../../../core/grid.ts";
import type { Point } from "./pointer.ts";

/** In CSS pixels. */
const SWIPE_LENGTH = 18;
/** A later stroke must lean this much more to one axis, or a slanted swipe would zigzag. */
const CLEAR_LEAN = 1.6;
/** A click this many cells or fewer from the line that the head follows is a click on that line. */
const IN_LINE = 0.5;

/** One touch, which may draw any number of strokes before it lifts. */
export class Swipe {
  #anchor: Point;
  #latest: Direction | null = null;

  constructor(start: Point) {
    this.#anchor = start;
  }

  /** Gives a direction each time that the finger sets off a new way. */
  moveTo(point: Point): Direction | null {
    const across = point.x - this.#anchor.x;
    const down = point.y - this.#anchor.y;
    const longer = Math.max(Math.abs(across), Math.abs(down));
    const shorter = Math.min(Math.abs(across), Math.abs(down));
    if (longer < SWIPE_LENGTH) return null;

    this.#anchor = point;
    const direction = mainDirection(across, down);
    if (direction === this.#latest || (this.#latest && longer < shorter * CLEAR_LEAN)) return null;

    this.#latest = direction;
    return direction;
  }
}

/** The turn to the side of `head` that `target` is on, or else `heading`. Both are in cells. */
export function turnTowards(target: Point, head: Point, heading: Direction): Direction {
  const sideways = OFFSETS[heading].x !== 0;
  const aside = sideways ? target.y - head.y : target.x - head.x;
  if (Math.abs(aside) <= IN_LINE) return heading;
  return sideways ? mainDirection(0, aside) : mainDirection(aside, 0);
}

function mainDirection(across: number, down: number): Direction {
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? "L" : "R";
  return down < 0 ? "U" : "D";
}
