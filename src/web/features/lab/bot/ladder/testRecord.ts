/** What is remembered of a finished test, and how two of them compare. */
import * as v from "valibot";
import { meritLead, meritOf } from "../../../../../arena/comparison.ts";
import { CHALLENGER } from "../../../../../arena/schedule.ts";
import { type PlayedMatch, rank, seatResultsOf } from "../../../../../arena/standings.ts";
import { chanceOfSplit, sum, UNLIKELY } from "../../../../../arena/statistics.ts";
import type { Game } from "../../../../../core/game.ts";
import { checksumOf } from "../../../../../formats/checksum.ts";
import type { ArenaWord } from "../../../../play/labGame.ts";

/** Pairs of a bot and a setup. The one tested longest ago is forgotten first. */
const MOST_REMEMBERED = 40;
const SOLO = "solo";

const recordSchema = v.object({
  /** Stands for the code that was tested. */
  code: v.string(),
  seed: v.number(),
  /** By `keyOfRival`, or under "solo": the merit of each of the bot's matches, round by round. */
  merits: v.record(v.string(), v.array(v.array(v.number()))),
  /** Only in a solo game. */
  means: v.optional(
    v.object({
      matches: v.number(),
      wins: v.number(),
      score: v.nullable(v.number()),
      movesToWin: v.nullable(v.number()),
    }),
  ),
});
export type TestRecord = v.InferOutput<typeof recordSchema>;

/** The latest first. `key` stands for a bot and a setup. */
export const pastTestsSchema = v.array(
  v.object({ key: v.string(), latest: recordSchema, previous: v.optional(recordSchema) }),
);
export type PastTests = v.InferOutput<typeof pastTestsSchema>;

/** A written bot whose code has changed is another rival. */
export function keyOfRival({ name, fileText }: ArenaWord): string {
  return fileText === undefined ? name : `code:${checksumOf(fileText)}`;
}

/** `bots` go by entrant. */
export function recordOf(
  game: Game,
  bots: readonly ArenaWord[],
  seed: number,
  results: readonly PlayedMatch[],
): TestRecord {
  const keys = bots.map(keyOfRival);
  // Two rivals with the same code play the same matches, which count once.
  const merits: TestRecord["merits"] = {};
  for (const own of seatResultsOf(CHALLENGER, results)) {
    const { seats, number } = own.played.scheduled;
    const rival = seats.find(({ entrant }) => entrant !== CHALLENGER);
    const key = rival ? keys[rival.entrant] : SOLO;
    merits[key] ??= [];
    merits[key][number - 1] = meritOf(game, own);
  }

  const record = { code: keys[CHALLENGER], seed, merits };
  if (!merits[SOLO]) return record;

  const [{ matches, wins, score, movesToWin }] = rank(game, 1, results);
  const means = {
    matches,
    wins,
    score: score?.value ?? null,
    movesToWin: movesToWin?.value ?? null,
  };
  return { ...record, means };
}

/** The last test of other code. Testing the same code again does not push it out. */
export function previousTest(
  past: PastTests,
  key: string,
  now: TestRecord,
): TestRecord | undefined {
  const known = past.find((each) => each.key === key);
  return known?.latest.code === now.code ? known.previous : known?.latest;
}

export function withTest(past: PastTests, key: string, now: TestRecord): PastTests {
  const entry = { key, latest: now, previous: previousTest(past, key, now) };
  return [entry, ...past.filter((each) => each.key !== key)].slice(0, MOST_REMEMBERED);
}

export interface Change {
  /** Counts of the seeds that both tests played. */
  readonly better: number;
  readonly worse: number;
  readonly same: number;
  readonly verdict: "better" | "worse" | "luck" | "same" | "unpaired";
}

/**
 * A paired sign test. The matches of a round share their seed, so they are not independent: a round
 * counts once, by the bot's results against all the rivals that it met there both times.
 */
export function changeBetween(before: TestRecord, now: TestRecord): Change {
  const leadsByRound: number[][] = [];
  for (const [rival, merits] of Object.entries(now.merits)) {
    const earlier = before.seed === now.seed ? (before.merits[rival] ?? []) : [];
    for (const [round, merit] of merits.slice(0, earlier.length).entries()) {
      leadsByRound[round] ??= [];
      leadsByRound[round].push(meritLead(merit, earlier[round]));
    }
  }

  const leads = leadsByRound.map(sum);
  const better = leads.filter((lead) => lead > 0).length;
  const worse = leads.filter((lead) => lead < 0).length;
  const counts = { better, worse, same: leads.length - better - worse };

  if (leads.length === 0) return { ...counts, verdict: "unpaired" };
  if (better + worse === 0) return { ...counts, verdict: "same" };
  if (chanceOfSplit(better, worse) >= UNLIKELY) return { ...counts, verdict: "luck" };
  return { ...counts, verdict: better > worse ? "better" : "worse" };
}
