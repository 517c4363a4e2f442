/** Rectangles of empty cells, inside which a flight meets nothing and needs no checks. */
import { CODES } from "./blocks.ts";
import { middleColumn, middleRow } from "./box.ts";
import { CELL_COUNT, cellAt, columnOf, isOnSheet, rowOf } from "./level.ts";
import * as tuning from "./tuning.ts";

// Copies, for speed: see physics.ts.
const { BLOCK, FASTEST_FALL, GRAVITY, HALF_WIDTH, HEIGHT } = tuning;

/** The limits of the Traço's `x` and `y` that keep its whole box inside. */
interface Clearing {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** No place lies inside it. */
const NO_CLEARING: Clearing = { left: 1, right: 0, top: 1, bottom: 0 };

/**
 * When a free flight has risen by `up` (which is negative) or, if it never does, fallen by `down`.
 * After t ticks y has grown by (GRAVITY / 2) * t² + b * t, so the quadratic formula gives t.
 */
function ticksToCover(up: number, down: number, speedY: number): number {
  const b = speedY - GRAVITY / 2;
  const deltaUp = b * b + 2 * GRAVITY * up;
  const risesThatFar = deltaUp > 0 && b < 0;
  const deltaDown = b * b + 2 * GRAVITY * down;
  const root = Math.sqrt(risesThatFar ? deltaUp : deltaDown);
  return ((risesThatFar ? -1 : 1) * root - b) / GRAVITY;
}

export class Clearings {
  readonly #codes: ArrayLike<number>;
  readonly #known = new Array<Clearing | undefined>(CELL_COUNT).fill(undefined);

  /** Blocks are removed but never added, so a clearing among the original codes stays clear. */
  constructor(originalCodes: ArrayLike<number>) {
    this.#codes = originalCodes;
  }

  /** How many ticks of free flight surely keep the box in the clearing that it is in. */
  ticksInside(x: number, y: number, speedX: number, speedY: number): number {
    const { left, right, top, bottom } = this.#around(middleColumn(x), middleRow(y));
    if (x < left || x > right || y < top || y > bottom) return 0;

    const roomAhead = speedX > 0 ? right - x : x - left;
    const toSide = roomAhead / Math.max(Math.abs(speedX), 1);
    const toTopOrBottom = ticksToCover(top - y, bottom - y, speedY);
    // From its fastest on, a fall is no longer a parabola.
    const toFastest = (FASTEST_FALL - speedY) / GRAVITY;
    return Math.min(toSide | 0, toTopOrBottom | 0, toFastest | 0);
  }

  #around(column: number, row: number): Clearing {
    if (!isOnSheet(column, row)) return NO_CLEARING;

    const cell = cellAt(column, row);
    this.#known[cell] ??= this.#grow(cell);
    return this.#known[cell];
  }

  /** Pushes the four sides outwards in turn, for as long as any of them can move. */
  #grow(cell: number): Clearing {
    if (this.#codes[cell] !== CODES.empty) return NO_CLEARING;

    let left = columnOf(cell);
    let right = left;
    let top = rowOf(cell);
    let bottom = top;
    let size: number;
    do {
      size = right - left + bottom - top;
      if (this.#isEmpty(left, right, top - 1, top - 1)) top--;
      if (this.#isEmpty(left - 1, left - 1, top, bottom)) left--;
      if (this.#isEmpty(right + 1, right + 1, top, bottom)) right++;
      if (this.#isEmpty(left, right, bottom + 1, bottom + 1)) bottom++;
    } while (right - left + bottom - top > size);

    return {
      left: left * BLOCK + HALF_WIDTH,
      right: (right + 1) * BLOCK - HALF_WIDTH,
      top: top * BLOCK + HEIGHT,
      bottom: (bottom + 1) * BLOCK,
    };
  }

  #isEmpty(left: number, right: number, top: number, bottom: number): boolean {
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        if (!isOnSheet(column, row) || this.#codes[cellAt(column, row)] !== CODES.empty)
          return false;
      }
    }
    return true;
  }
}
