/** The player's best scores and tallies, per game and per category of match. */

import * as v from "valibot";
import type { Game, Outcome, Seat } from "../../core/game.ts";
import type { BetterScore, MatchResult } from "../../core/scores.ts";
import { recordScore, resultFor, scoreLead } from "../../core/scores.ts";
import { stored } from "../kit/storage.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const tallySchema = v.object({
  best: v.nullable(v.number()),
  wins: count,
  /** Matches that nobody won: draws and solo defeats. */
  draws: count,
  losses: count,
});
export type Tally = v.InferOutput<typeof tallySchema>;

const COLUMNS = { win: "wins", draw: "draws", loss: "losses" } as const;

export const EMPTY_TALLY: Tally = { best: null, wins: 0, draws: 0, losses: 0 };

export const records = stored(
  "records",
  v.record(
    v.string(),
    v.object({ latest: v.string(), categories: v.record(v.string(), tallySchema) }),
  ),
  {},
);

export type Records = typeof records.value;

/** How a finished match compares with the record as it stood before. */
export interface Comparison {
  readonly verdict: "assisted" | "record" | "equalled" | "short";
  readonly previousBest: number | null;
}

export interface Finish {
  /** Matches of one category compete for one record: the same setup, speed or opponent. */
  readonly category: string;
  readonly outcome: Outcome;
  /** The player's seat. */
  readonly seat: Seat;
  readonly assisted: boolean;
  /** The match may yet go on, so its result is left out of the tally. */
  readonly isScoreOnly?: boolean;
}

export function tallyIn(gameId: string, category: string): Tally {
  return records.value[gameId]?.categories[category] ?? EMPTY_TALLY;
}

export function talliesOf(gameId: string): Tally[] {
  return Object.values(records.value[gameId]?.categories ?? {});
}

/** The best of a game's records, whatever their category. */
export function bestScoreOf(gameId: string, better: BetterScore): number | null {
  const scores = talliesOf(gameId).flatMap(({ best }) => best ?? []);
  return scores.sort((one, other) => scoreLead(better, other, one))[0] ?? null;
}

export function recordFinish(game: Game, finish: Finish): Comparison {
  const { category, outcome, seat, assisted } = finish;
  let previousBest = tallyIn(game.id, category).best;
  if (assisted) return { verdict: "assisted", previousBest };

  const score = recordScore(game.betterScore, outcome, seat);
  const verdictAgainst = (best: number | null): Comparison["verdict"] =>
    score === null ? "short" : compareScore(score, best, game.betterScore);

  records.update((all) => {
    const categories = all[game.id]?.categories ?? {};
    const before = categories[category] ?? EMPTY_TALLY;
    const tally = finish.isScoreOnly ? { ...before } : withResult(before, resultFor(outcome, seat));
    previousBest = tally.best;
    if (verdictAgainst(previousBest) === "record") tally.best = score;
    const ofGame = { latest: category, categories: { ...categories, [category]: tally } };
    return { ...all, [game.id]: ofGame };
  });
  return { verdict: verdictAgainst(previousBest), previousBest };
}

export function withResult(tally: Tally, result: MatchResult): Tally {
  const column = COLUMNS[result];
  return { ...tally, [column]: tally[column] + 1 };
}

export function compareScore(
  score: number,
  best: number | null,
  better: BetterScore,
): Comparison["verdict"] {
  if (score === best) return "equalled";
  return best === null || scoreLead(better, score, best) > 0 ? "record" : "short";
}
