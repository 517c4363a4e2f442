/** A transposition table: what a search found out about a position, in case it meets it again. */
import type { Position } from "./position.ts";

export const AT_MOST = 1;
export const AT_LEAST = 2;
const EXACTLY = AT_MOST | AT_LEAST;

/** What a score tells, when the search only asked about the range from `low` to `high`. */
export function boundsOf(score: number, low: number, high: number): number {
  if (score >= high) return AT_LEAST;
  return score <= low ? AT_MOST : EXACTLY;
}

export const NOT_FOUND = -1;

export class Table {
  readonly spots: Int16Array;
  readonly depths: Int16Array;
  readonly scores: Int32Array;
  readonly bounds: Uint8Array;
  readonly #checks: Int32Array;

  constructor(leastSize: number) {
    // With a power of two, the low bits of a key are an index.
    let size = 1;
    while (size < leastSize) size *= 2;
    this.spots = new Int16Array(size);
    this.depths = new Int16Array(size);
    this.scores = new Int32Array(size);
    this.bounds = new Uint8Array(size);
    this.#checks = new Int32Array(size).fill(-1);
  }

  /** The index of the position's entry, or `NOT_FOUND`. */
  find({ key, check }: Position): number {
    const index = key & (this.#checks.length - 1);
    return this.#checks[index] === check ? index : NOT_FOUND;
  }

  /** The entry takes the place of any that was there. `spot` is the best move found. */
  store(
    { key, check }: Position,
    spot: number,
    depth: number,
    score: number,
    bounds: number,
  ): void {
    const index = key & (this.#checks.length - 1);
    this.#checks[index] = check;
    this.spots[index] = spot;
    this.depths[index] = depth;
    this.scores[index] = score;
    this.bounds[index] = bounds;
  }
}
