/** Which moves are worth a look, and in what order. The greatest threat on the board decides. */
import { MAKES_FIVE, MAKES_FORK, MAKES_LONE_FOUR } from "./patterns.ts";
import type { Position } from "./position.ts";
import { sharesLine } from "./spots.ts";

/** Wider than any gap between the promises of two moves. */
const ANY_GAP = 500_000;
const SPOT_BITS = 10;
const SPOT_MASK = (1 << SPOT_BITS) - 1;

/** A search fills the same list again and again, which makes no garbage. */
export class MoveList {
  /** How much less the move just taken promises than the first one did. */
  gap = 0;

  /** An entry has a promise in its high bits and a spot in its low bits, so entries sort by promise. */
  readonly #entries: Int32Array;
  #count = 0;
  #top = 0;
  /** Moves whose rough promise is under this were left out. */
  #least = 0;

  constructor(size: number) {
    this.#entries = new Int32Array(size);
  }

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  /**
   * Lists the moves that do not lose at once. Where nothing threatens, it leaves out those that fall
   * short of the most promising by more than `widestGap`. The mover must have no five to make.
   */
  fill(position: Position, widestGap: number): void {
    const other = 1 - position.turn;
    this.#count = 0;
    this.#top = -ANY_GAP;
    this.#least = -ANY_GAP;
    if (position.count(MAKES_FIVE, other) > 0)
      this.#add(position, position.find(MAKES_FIVE, other));
    else if (position.count(MAKES_FORK, other) > 0) this.#addDefences(position);
    else this.#addPromising(position, widestGap);
  }

  /** Adds the moves that `fill` left out for their gap. */
  addTheRest(position: Position): void {
    if (this.#least === -ANY_GAP) return;
    for (const spot of position.spots) {
      if (position.isFree(spot) && position.roughPromiseOf(spot) < this.#least)
        this.#add(position, spot);
    }
    this.#least = -ANY_GAP;
  }

  /** Takes out the most promising move. Few are ever asked for, so the list is never sorted. */
  take(): number {
    const entries = this.#entries;
    let best = 0;
    for (let index = 1; index < this.#count; index++) {
      if (entries[index] > entries[best]) best = index;
    }
    const entry = entries[best];
    entries[best] = entries[--this.#count];
    this.gap = this.#top - (entry >> SPOT_BITS);
    return entry & SPOT_MASK;
  }

  #add(position: Position, spot: number): void {
    const promise = position.promiseOf(spot);
    this.#entries[this.#count++] = (promise << SPOT_BITS) | spot;
    this.#top = Math.max(this.#top, promise);
  }

  /**
   * Only a four of one's own puts a fork off. To stop it takes the fork's spot, or a spot that one
   * of its fours needs, and there the other player could make a four too.
   */
  #addDefences(position: Position): void {
    const { spots, turn } = position;
    const fork = position.find(MAKES_FORK, 1 - turn);
    for (let cell = 0; cell < spots.length; cell++) {
      const spot = spots[cell];
      const mayStop =
        position.threatAt(spot, 1 - turn) >= MAKES_LONE_FOUR && sharesLine(spot, fork);
      if (mayStop || position.threatAt(spot, turn) >= MAKES_LONE_FOUR) this.#add(position, spot);
    }
  }

  #addPromising(position: Position, widestGap: number): void {
    const { spots } = position;
    const entries = this.#entries;
    let least = -ANY_GAP;
    let kept = 0;
    for (let cell = 0; cell < spots.length; cell++) {
      const spot = spots[cell];
      const promise = position.roughPromiseOf(spot);
      if (promise < least || !position.isFree(spot)) continue;
      least = Math.max(least, promise - widestGap);
      entries[kept++] = (promise << SPOT_BITS) | spot;
    }
    // The first ones were kept before the most promising was known.
    for (let index = 0; index < kept; index++) {
      if (entries[index] >> SPOT_BITS >= least) this.#add(position, entries[index] & SPOT_MASK);
    }
    this.#least = least;
  }
}

/** Every move that does not lose at once, the most promising first. */
export function sortedMoves(position: Position): number[] {
  const list = new MoveList(position.freeCount);
  list.fill(position, ANY_GAP);
  const moves: number[] = [];
  while (!list.isEmpty) moves.push(list.take());
  return moves;
}
