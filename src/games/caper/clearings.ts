/** Rectangles of empty cells, inside which a flight meets nothing and needs no checks. */
import { CODES } from "./blocks.ts";
import { CELL_COUNT, cellAt, columnOf, isOnSheet, rowOf } from "./level.ts";
import { BLOCK, HALF_WIDTH, HEIGHT } from "./tuning.ts";

/** The limits of the Traço's `x` and `y` that keep its whole box inside. */
export interface Clearing {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** No place lies inside it. */
const NO_CLEARING: Clearing = { left: 1, right: 0, top: 1, bottom: 0 };

export class Clearings {
  readonly #codes: ArrayLike<number>;
  readonly #known = new Array<Clearing | undefined>(CELL_COUNT).fill(undefined);

  /** Blocks are removed but never added, so a clearing among the original codes stays clear. */
  constructor(originalCodes: ArrayLike<number>) {
    this.#codes = originalCodes;
  }

  around(column: number, row: number): Clearing {
    if (!isOnSheet(column, row)) return NO_CLEARING;

    const cell = cellAt(column, row);
    this.#known[cell] ??= this.#grow(cell);
    return this.#known[cell];
  }

  /** Pushes the four sides outwards in turn, for as long as any of them can move. */
  #grow(cell: number): Clearing {
    if (this.#codes[cell] !== CODES.empty) return NO_CLEARING;

    let [left, right, top, bottom] = [columnOf(cell), columnOf(cell), rowOf(cell), rowOf(cell)];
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
