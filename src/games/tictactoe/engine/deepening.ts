/** Searches ever deeper until the work is spent. Each search tells the next which moves to try first. */
import type { Position } from "./position.ts";
import { cutFor, ONE_MOVE, Search, SURE, UNBOUNDED } from "./search.ts";

const DEEPEST = 60 * ONE_MOVE;
/** A search begun after this share of the work would seldom get far enough to change anything. */
const LAST_START = 0.75;
/** The moves to choose among are cut by this share of what later moves are. */
const FIRST_MOVE_CUT = 0.7;

export interface Found {
  readonly spot: number;
  readonly score: number;
}

/** A move to choose among, with a few points that are added to its score to break near ties. */
export interface Candidate {
  readonly spot: number;
  readonly bonus: number;
}

/** The best of the candidates after about `work` marks. The side to move must have no five to make. */
export function bestMove(
  position: Position,
  candidates: readonly Candidate[],
  work: number,
): Found {
  const search = new Search(position, work);
  const lastStart = position.work + LAST_START * work;
  let order = candidates;
  let best: Found = { spot: order[0].spot, score: position.worth() };

  for (let depth = ONE_MOVE; depth <= DEEPEST && position.work < lastStart; depth += ONE_MOVE) {
    const { leader, losers } = compare(position, search, order, depth);
    order = order.filter(({ spot }) => !losers.has(spot));
    // If all seem to lose, it keeps the move whose loss was hardest to see.
    if (order.length === 0) return { spot: best.spot, score: -UNBOUNDED };

    if (leader) best = leader;
    else if (losers.has(best.spot)) best = { spot: order[0].spot, score: best.score };
    if (best.score > SURE || order.length === 1) break;
    order = [...order].sort(
      (one, other) => Number(other.spot === best.spot) - Number(one.spot === best.spot),
    );
  }
  return best;
}

interface Comparison {
  /** `null` if the work ran out before any move was seen not to lose. */
  leader: Found | null;
  readonly losers: Set<number>;
}

function compare(
  position: Position,
  search: Search,
  order: readonly Candidate[],
  depth: number,
): Comparison {
  const top = Math.max(...order.map(({ spot }) => position.promiseOf(spot)));
  const next = depth - ONE_MOVE;
  const losers = new Set<number>();
  let leader: Found | null = null;

  for (const [rank, { spot, bonus }] of order.entries()) {
    const cut = Math.floor(FIRST_MOVE_CUT * cutFor(top - position.promiseOf(spot), rank));
    if (leader && cut > depth) continue;

    const toBeat: number = leader ? leader.score - bonus : -SURE;
    const score: number = leader
      ? search.scoreOfLaterMove(spot, next, cut, toBeat, UNBOUNDED)
      : search.scoreOfMove(spot, next, toBeat, UNBOUNDED);
    if (search.isSpent) break;

    if (score > SURE) return { leader: { spot, score }, losers };
    if (score <= -SURE) losers.add(spot);
    else if (score > toBeat) leader = { spot, score: score + bonus };
  }
  return { leader, losers };
}
