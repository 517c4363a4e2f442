/**
 * Wins that need no choice of reply to be looked at. Each function gives the most marks, of both
 * players, that the win takes, or 0 if it sees none. The side to move must face no four.
 */
import {
  MAKES_FIVE,
  MAKES_FORK,
  MAKES_FOUR,
  MAKES_FOUR_AND_MORE,
  MAKES_FOUR_AND_THREE,
  MAKES_LONE_FOUR,
  MAKES_TWO_THREES,
} from "./patterns.ts";
import type { Position } from "./position.ts";
import { IN_LINE } from "./spots.ts";

const MOST_WORK = 60;

/** A win that the counts of threats show, with no search. */
export function winAtSight(position: Position): number {
  const { turn } = position;
  if (position.count(MAKES_FORK, turn) > 0) return 3;

  const twoThreats =
    position.count(MAKES_FOUR_AND_THREE, turn) + position.count(MAKES_TWO_THREES, turn);
  return twoThreats > 0 && !position.canMake(MAKES_LONE_FOUR, 1 - turn) ? 5 : 0;
}

/** A win by one four after another. To be quick, it tries only fours that build on the one before. */
export function winByFours(position: Position): number {
  const { spots, turn } = position;
  if (!position.canMake(MAKES_FOUR_AND_MORE, turn)) return 0;

  const until = position.work + MOST_WORK;
  for (let index = 0; index < spots.length; index++) {
    if (position.threatAt(spots[index], turn) < MAKES_FOUR_AND_MORE) continue;
    const marks = winStartingAt(position, spots[index], until);
    if (marks > 0) return marks;
  }
  return 0;
}

function winStartingAt(position: Position, four: number, until: number): number {
  const { turn } = position;
  position.mark(four);
  position.mark(position.find(MAKES_FIVE, turn));
  const more = winAfterBlock(position, four, until);
  position.takeBack();
  position.takeBack();
  return more > 0 ? more + 2 : 0;
}

function winAfterBlock(position: Position, four: number, until: number): number {
  const { turn } = position;
  const dangers = position.count(MAKES_FIVE, 1 - turn);
  if (dangers > 1) return 0;

  // The block made a four itself. The attack goes on only if blocking that makes a four too.
  if (dangers === 1) {
    const block = position.find(MAKES_FIVE, 1 - turn);
    const threat = position.threatAt(block, turn);
    if (threat === MAKES_FORK) return 3;
    return threat >= MAKES_LONE_FOUR ? winStartingAt(position, block, until) : 0;
  }

  let marks = winAtSight(position);
  for (let way = 0; way < IN_LINE.length && marks === 0 && position.work < until; way++) {
    const next = four + IN_LINE[way];
    if (position.threatAt(next, turn) >= MAKES_FOUR) marks = winStartingAt(position, next, until);
  }
  return marks;
}
