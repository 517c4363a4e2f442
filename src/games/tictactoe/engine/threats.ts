/**
 * Proofs of a win by threats, on a board of any size. The winner makes fours and threes, and every
 * reply that could matter is tried. So a number from here is certain: the win comes within that many
 * of the winner's moves. `null` only means that none was found.
 */
import { sortedMoves } from "./moves.ts";
import { MAKES_FIVE, MAKES_FORK, MAKES_LONE_FOUR, MAKES_THREE } from "./patterns.ts";
import type { Position } from "./position.ts";
import { NO_SPOT } from "./spots.ts";

export interface Bounds {
  /** The most moves that the winner may use. */
  readonly moves: number;
  /** How many of them may be threes. A three has several replies, so it costs far more than a four. */
  readonly threes: number;
}

const WIN_IN_TWO: Bounds = { moves: 2, threes: 0 };

/** Proofs in one position are much alike, so a move that has won before is tried early. */
const WON_BEFORE = 2500;

export class Prover {
  readonly #position: Position;
  readonly #until: number;
  /** Only failures are kept: if two positions share a key, a proof is missed, but none is made up. */
  readonly #failures = new Map<number, Bounds>();
  readonly #winningSpots = new Set<number>();

  /** After `work` marks, it looks only for wins in two moves. */
  constructor(position: Position, work: number) {
    this.#position = position;
    this.#until = position.work + work;
  }

  get isSpent(): boolean {
    return this.#position.work >= this.#until;
  }

  /** The side to move wins by marking `spot`, which need not be a three or a four. */
  winBy(spot: number, { moves, threes }: Bounds): number | null {
    const position = this.#position;
    if (position.threatAt(spot, position.turn) === MAKES_FIVE) return 1;

    const rest = { moves: moves - 1, threes };
    position.mark(spot);
    const isThreat = this.#isThreatened() || this.lossBy(NO_SPOT, { ...rest, threes: 0 }) !== null;
    const more = isThreat ? this.#beatenWithin(rest) : null;
    position.takeBack();
    return more === null ? null : more + 1;
  }

  /** The other side wins once the side to move has marked `spot`, or has passed with `NO_SPOT`. */
  lossBy(spot: number, bounds: Bounds): number | null {
    this.#position.mark(spot);
    const moves = this.#winWithin(bounds);
    this.#position.takeBack();
    return moves;
  }

  #isThreatened(): boolean {
    return this.#position.canMake(MAKES_FORK, 1 - this.#position.turn);
  }

  #winWithin(bounds: Bounds): number | null {
    const position = this.#position;
    const { turn } = position;
    if (position.count(MAKES_FIVE, turn) > 0) return 1;

    const dangers = position.count(MAKES_FIVE, 1 - turn);
    if (dangers > 1 || bounds.moves < 2) return null;
    // Even forced blocks must stop, since the other side can make its fours in very many orders.
    if (this.isSpent && bounds.moves > 2) return this.#winWithin(WIN_IN_TWO);
    if (dangers === 1) return this.#winByThreat(position.find(MAKES_FIVE, 1 - turn), bounds);
    if (position.count(MAKES_FORK, turn) > 0) return 2;
    if (bounds.moves < 3) return null;

    const failed = this.#failures.get(position.key);
    if (failed && failed.moves >= bounds.moves && failed.threes >= bounds.threes) return null;

    for (const spot of this.#threats(bounds.threes > 0 ? MAKES_THREE : MAKES_LONE_FOUR)) {
      const isFour = position.threatAt(spot, turn) >= MAKES_LONE_FOUR;
      const moves = this.#winByThreat(
        spot,
        isFour ? bounds : { ...bounds, threes: bounds.threes - 1 },
      );
      if (moves === null) continue;
      this.#winningSpots.add(spot);
      return moves;
    }
    this.#failures.set(position.key, bounds);
    return null;
  }

  /** The mover's threats from `least` up, the likeliest to win first. */
  #threats(least: number): number[] {
    const position = this.#position;
    const { spots, turn } = position;
    const threats: number[] = [];
    for (let cell = 0; cell < spots.length; cell++) {
      if (position.threatAt(spots[cell], turn) >= least) threats.push(spots[cell]);
    }
    const promiseOf = (spot: number): number =>
      position.promiseOf(spot) + (this.#winningSpots.has(spot) ? WON_BEFORE : 0);
    return threats.sort((one, other) => promiseOf(other) - promiseOf(one));
  }

  #winByThreat(spot: number, { moves, threes }: Bounds): number | null {
    this.#position.mark(spot);
    const more = this.#isThreatened() ? this.#beatenWithin({ moves: moves - 1, threes }) : null;
    this.#position.takeBack();
    return more === null ? null : more + 1;
  }

  /** The side to move is beaten whatever it does. This stops at the first reply that holds. */
  #beatenWithin(bounds: Bounds): number | null {
    const position = this.#position;
    if (position.count(MAKES_FIVE, position.turn) > 0) return null;
    if (position.count(MAKES_FIVE, 1 - position.turn) > 1) return 1;

    // A reply that is not listed loses to a five or a fork, which is no later than any other.
    let longest = 0;
    for (const reply of sortedMoves(position)) {
      const moves = this.lossBy(reply, bounds);
      if (moves === null) return null;
      longest = Math.max(longest, moves);
    }
    return longest;
  }
}
