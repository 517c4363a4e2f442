/** What lists and charts need of a finished match, so that they never open its recording. */

import * as v from "valibot";
import type { Match } from "../../../core/match.ts";
import type { MatchResult } from "../../../core/scores.ts";
import { resultFor } from "../../../core/scores.ts";

export interface Summary {
  readonly id: string;
  readonly game: string;
  readonly category: string;
  /** In milliseconds since 1970. */
  readonly date: number;
  readonly result: MatchResult;
  readonly reason: string;
  readonly score: number | null;
  readonly moves: number;
  /** False for a match with help, or on a known seed: it is kept, but sets no record. */
  readonly counts: boolean;
  /** What a level that is not one of Caper's own was called, since it may be deleted. */
  readonly levelName?: string;
}

const levelNameSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));

/** What a finished match's `meta` gains when it is filed. */
const filingSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/)),
  date: v.pipe(v.string(), v.isoTimestamp(), v.transform(Date.parse), v.finite()),
  category: v.pipe(v.string(), v.maxLength(200)),
  playerSeat: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

export function setsRecords({ meta }: Match): boolean {
  return meta.assisted !== true && meta.challenge !== true;
}

/** `null` for a match that is unfinished or was never filed. */
export function summaryOf(match: Match): Summary | null {
  const { outcome } = match;
  const filing = v.safeParse(filingSchema, match.meta);
  if (!outcome || !filing.success) return null;

  const { levelName } = match.meta;
  const { playerSeat, ...filed } = filing.output;
  return {
    ...filed,
    game: match.game.id,
    result: resultFor(outcome, playerSeat),
    reason: outcome.reason,
    score: outcome.score ?? null,
    moves: match.moves.length,
    counts: setsRecords(match),
    ...(v.is(levelNameSchema, levelName) && { levelName }),
  };
}

export interface Filed {
  readonly summary: Summary;
  readonly recording: string;
}
