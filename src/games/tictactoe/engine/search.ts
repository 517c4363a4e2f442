/**
 * Principal-variation search. It expects the first move that it tries to be the best, and asks of
 * each later one only whether it is better. The less a move promises, the less deeply it is asked.
 *
 * A score is an estimate for the side to move. One past `SURE` means that a win was seen, but some
 * replies were left out, so it is no proof. A win scores more when more cells are still free.
 */
import { winAtSight, winByFours } from "./fours.ts";
import { MoveList } from "./moves.ts";
import { MAKES_FIVE, MAKES_FORK } from "./patterns.ts";
import type { Position } from "./position.ts";
import { NO_SPOT } from "./spots.ts";
import { AT_LEAST, AT_MOST, boundsOf, NOT_FOUND, Table } from "./table.ts";

export const SURE = 1_000_000;
export const UNBOUNDED = 2 * SURE;

/** Depth is counted in hundredths of a move, so that a search can lose a part of one. */
export const ONE_MOVE = 100;
/** A three leaves few replies, so they cost less depth. */
const ONE_DEFENCE = 50;
/** A position that the table has never seen has no good first move to try, so it gets less depth. */
const DEEP = 4 * ONE_MOVE;

/** A move's depth is cut by 1 for every so many points that it promises less than the first. */
const GAP_PER_DEPTH = 13;
const CUT_PER_MOVE_TRIED = 14;
const MOST_MOVES_COUNTED = 12;

/** How far a position's worth might still fall or rise: at once, and for each unit of depth. */
const FALL = { atOnce: 600, perDepth: 5 };
const RISE = { atOnce: 1600, perDepth: 10 };

/** The depth to take off a move, by how much less it promises than the first, and by its rank. */
export function cutFor(gap: number, tried: number): number {
  return Math.floor(gap / GAP_PER_DEPTH) + CUT_PER_MOVE_TRIED * Math.min(tried, MOST_MOVES_COUNTED);
}

export class Search {
  readonly #position: Position;
  readonly #until: number;
  readonly #table: Table;
  /** One for each count of free cells, since no two positions on one path have the same count. */
  readonly #lists: MoveList[];

  /** It gives up after `work` marks. */
  constructor(position: Position, work: number) {
    this.#position = position;
    this.#until = position.work + work;
    this.#table = new Table(work / 2);
    this.#lists = Array.from({ length: position.freeCount + 1 }, (_, free) => new MoveList(free));
  }

  /** Once this is true, the search has given up and its scores must not be used. */
  get isSpent(): boolean {
    return this.#position.work >= this.#until;
  }

  /** Outside `low` to `high`, a score is only a bound. */
  scoreOfMove(spot: number, depth: number, low: number, high: number): number {
    this.#position.mark(spot);
    const score = 0 - this.#score(depth, -high, -low);
    this.#position.takeBack();
    return score;
  }

  /** For a move that is expected to be no better than `low`. Only if it seems to be is it looked at in full. */
  scoreOfLaterMove(spot: number, depth: number, cut: number, low: number, high: number): number {
    this.#position.mark(spot);
    let score = 0 - this.#score(depth - cut, -low - 1, -low);
    if (score > low && depth > 0) score = 0 - this.#score(depth, -low - 1, -low);
    if (score > low && score < high) score = 0 - this.#score(depth, -high, -low);
    this.#position.takeBack();
    return score;
  }

  #score(depth: number, low: number, high: number): number {
    const position = this.#position;
    const other = 1 - position.turn;
    if (position.freeCount === 0) return 0;

    // A forced block is no choice, so it costs no depth.
    const dangers = position.count(MAKES_FIVE, other);
    if (dangers > 1) return -this.#winIn(2);
    if (dangers === 1) return this.scoreOfMove(position.find(MAKES_FIVE, other), depth, low, high);

    const atSight = winAtSight(position);
    if (atSight > 0) return this.#winIn(atSight);

    const worth = position.worth();
    if (depth <= 0) return worth >= high ? worth : this.#scoreByFours(worth);

    // Where the only question is "better than `low`?", a worth that is far from it answers.
    if (high - low === 1 && Math.abs(low) < SURE) {
      const isSafe = position.count(MAKES_FORK, other) === 0;
      if (isSafe && worth - FALL.atOnce - FALL.perDepth * depth >= high) return worth;
      if (worth + RISE.atOnce + RISE.perDepth * depth < low) return this.#scoreByFours(worth);
    }
    return this.#scoreByTable(depth, low, high);
  }

  #winIn(marks: number): number {
    return SURE + ONE_MOVE + this.#position.freeCount - marks;
  }

  #scoreByFours(otherwise: number): number {
    const marks = winByFours(this.#position);
    return marks > 0 ? this.#winIn(marks) : otherwise;
  }

  #scoreByTable(depth: number, low: number, high: number): number {
    const position = this.#position;
    const table = this.#table;
    const known = table.find(position);
    if (known === NOT_FOUND) {
      const marks = winByFours(position);
      if (marks > 0) return this.#winIn(marks);
      return this.#tryMoves(NO_SPOT, depth > DEEP ? depth - ONE_MOVE : depth, low, high);
    }

    const score = table.scores[known];
    if (table.depths[known] >= depth || Math.abs(score) > SURE) {
      if (score >= high && table.bounds[known] & AT_LEAST) return score;
      if (score <= low && table.bounds[known] & AT_MOST) return score;
    }
    // Once in a great while, the entry is another position's.
    const spot = table.spots[known];
    return this.#tryMoves(position.isFree(spot) ? spot : NO_SPOT, depth, low, high);
  }

  /** `first` is the move that was best here before, if there is one. Often no other is needed. */
  #tryMoves(first: number, depth: number, low: number, high: number): number {
    const position = this.#position;
    const moves = this.#lists[position.freeCount];
    const next =
      depth - (position.count(MAKES_FORK, 1 - position.turn) > 0 ? ONE_DEFENCE : ONE_MOVE);
    let bestSpot = first;
    let best = first === NO_SPOT ? -UNBOUNDED : this.scoreOfMove(first, next, low, high);
    let tried = first === NO_SPOT ? 0 : 1;

    if (best < high) moves.fill(position, depth * GAP_PER_DEPTH);
    while (best < high && !this.isSpent) {
      // While every move loses, even those that promise little are tried.
      if (moves.isEmpty && best < -SURE) moves.addTheRest(position);
      if (moves.isEmpty) break;

      const spot = moves.take();
      if (spot === first) continue;
      const cut = cutFor(moves.gap, tried);
      if (cut > depth && best > -SURE) break;

      const score =
        tried++ === 0
          ? this.scoreOfMove(spot, next, low, high)
          : this.scoreOfLaterMove(spot, next, cut, Math.max(low, best), high);
      if (score > Math.max(low, best)) bestSpot = spot;
      best = Math.max(best, score);
    }

    this.#table.store(position, bestSpot, depth, best, boundsOf(best, low, high));
    return best;
  }
}
