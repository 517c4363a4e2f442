/** The player's best scores and tallies, per game and per category of match. */
import * as v from "valibot";
import type { Game, Outcome, Seat } from "../../core/game.ts";
import { stored } from "../kit/storage.ts";
import { type Result, resultFor } from "./history/summary.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const standingSchema = v.object({
  best: v.nullable(v.number()),
  wins: count,
  /** Matches that nobody won: draws and solo defeats. */
  draws: count,
  losses: count,
});
export type Standing = v.InferOutput<typeof standingSchema>;

const TALLIES = { win: "wins", draw: "draws", loss: "losses" } as const;
type Tally = (typeof TALLIES)[Result];

const NO_STANDING: Standing = { best: null, wins: 0, draws: 0, losses: 0 };

export const records = stored(
  "records",
  v.record(
    v.string(),
    v.object({ latest: v.string(), categories: v.record(v.string(), standingSchema) }),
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
}

export function standingIn(gameId: string, category: string): Standing {
  return records.value[gameId]?.categories[category] ?? NO_STANDING;
}

/** The standing in the category that was played last. */
export function latestStanding(gameId: string): Standing {
  return standingIn(gameId, records.value[gameId]?.latest ?? "");
}

/** The matches tallied in all of a game's categories. */
export function matchesTallied(gameId: string): number {
  const standings = Object.values(records.value[gameId]?.categories ?? {});
  return standings.reduce((sum, { wins, draws, losses }) => sum + wins + draws + losses, 0);
}

export function recordFinish(game: Game, finish: Finish): Comparison {
  const { category, assisted } = finish;
  let previousBest = standingIn(game.id, category).best;
  if (assisted) return { verdict: "assisted", previousBest };

  records.update((all) => {
    const categories = all[game.id]?.categories ?? {};
    const before = categories[category] ?? NO_STANDING;
    previousBest = before.best;

    const after = { ...before };
    after[tallyOf(finish)]++;
    if (verdictOn(game, finish, before.best) === "record")
      after.best = finish.outcome.score ?? null;
    return {
      ...all,
      [game.id]: { latest: category, categories: { ...categories, [category]: after } },
    };
  });
  return { verdict: verdictOn(game, finish, previousBest), previousBest };
}

function tallyOf({ outcome, seat }: Finish): Tally {
  return TALLIES[resultFor(outcome, seat)];
}

function verdictOn(game: Game, finish: Finish, best: number | null): Comparison["verdict"] {
  const { score } = finish.outcome;
  if (score === undefined) return "short";

  // Where fewer is better, a quick defeat must not count; where more is, nor must nothing at all.
  const counts = game.betterScore === "lower" ? tallyOf(finish) === "wins" : score > 0;
  return counts ? compareScore(score, best, game.betterScore) : "short";
}

export function compareScore(
  score: number,
  best: number | null,
  better: Game["betterScore"],
): Comparison["verdict"] {
  if (best === null) return "record";
  if (score === best) return "equalled";
  return score > best === (better === "higher") ? "record" : "short";
}
