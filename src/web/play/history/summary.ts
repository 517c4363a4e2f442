/** What lists and charts need of a finished match, so that they never open its recording. */

import * as v from "valibot";
import type { Outcome } from "../../../core/game.ts";
import type { Match } from "../../../core/match.ts";
import { rankOf, resultFor } from "../../../core/scores.ts";
import { Timeline } from "../../../core/timeline.ts";
import { CHALLENGE_VERDICTS, judgeChallenge, toBeatSchema } from "../../../formats/challenge.ts";
import { endedTry } from "../../../formats/dailyTry.ts";

export const summarySchema = v.object({
  id: v.string(),
  game: v.string(),
  category: v.string(),
  /** In milliseconds since 1970. */
  date: v.number(),
  result: v.picklist(["win", "draw", "loss"]),
  /** With more than two seats: the rank of each, starting from the player's seat. */
  ranks: v.optional(v.array(v.number())),
  reason: v.string(),
  score: v.nullable(v.number()),
  /** As the replay counts them: moves that are made at the same time count as one. */
  moves: v.number(),
  /** False for a match with help, or on a known seed: it is kept, but sets no record. */
  counts: v.boolean(),
  /** The name of a level that the player made or was sent, since it may be deleted. */
  levelName: v.optional(v.string()),
  challenge: v.optional(v.object({ toBeat: v.number(), verdict: v.picklist(CHALLENGE_VERDICTS) })),
  /** In a first try at a daily puzzle: its date, and the result's count. */
  daily: v.optional(v.object({ date: v.string(), count: v.number() })),
});
export type Summary = v.InferOutput<typeof summarySchema>;

const levelNameSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));

/** What a finished match's `meta` gains when it is filed. */
const filingSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/)),
  date: v.pipe(v.string(), v.isoTimestamp(), v.transform(Date.parse), v.finite()),
  category: v.pipe(v.string(), v.maxLength(200)),
  playerSeat: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

/** Each game's daily puzzles are filed together, under this name. */
export const DAILY_CATEGORY = "daily";

export function setsRecords({ meta }: Match): boolean {
  return meta.assisted !== true && meta.challenge !== true;
}

/** `null` for a match that is unfinished or was never filed. */
export function summaryOf(match: Match): Summary | null {
  const { outcome, seats } = match;
  const filing = v.safeParse(filingSchema, match.meta);
  if (!outcome || !filing.success) return null;

  const { levelName, toBeat } = match.meta;
  const { playerSeat, ...filed } = filing.output;
  const ranks = seats.map((offset) => rankOf(outcome, (playerSeat + offset) % seats.length));
  return {
    ...filed,
    game: match.game.id,
    result: resultFor(outcome, playerSeat),
    ...(seats.length > 2 && { ranks }),
    reason: outcome.reason,
    score: outcome.score ?? null,
    moves: new Timeline(match).length,
    counts: setsRecords(match),
    ...(v.is(levelNameSchema, levelName) && { levelName }),
    ...(v.is(toBeatSchema, toBeat) && {
      challenge: { toBeat, verdict: judgeChallenge(match, toBeat) },
    }),
    ...asDailyTry(match),
  };
}

/** A puzzle is won by solving it, however its match ended. Each day's differs, so scores do not compare. */
function asDailyTry(match: Match): Partial<Summary> {
  const ended = endedTry(match);
  if (!ended) return {};
  const { date, count, isSolved } = ended;
  return { result: isSolved ? "win" : "loss", score: null, daily: { date, count } };
}

const RANKS_OF_TWO = { win: [1, 2], draw: [1, 1], loss: [2, 1] };

/** The outcome as far as a summary tells it, with the player in seat 0. */
export function outcomeOf(summary: Summary): Outcome & { ranks: readonly number[] } {
  const { result, ranks, reason, score } = summary;
  const winners = result === "win" ? [0] : [];
  return { winners, reason, score: score ?? undefined, ranks: ranks ?? RANKS_OF_TWO[result] };
}

export interface Filed {
  readonly summary: Summary;
  readonly recording: string;
}
