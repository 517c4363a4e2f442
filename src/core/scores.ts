/** The one rule for which score counts, which is better, and how a match ended for a seat. */
import type { Game, Outcome, Seat } from "./game.ts";

export type BetterScore = Game["betterScore"];

/** `draw` is any match that nobody won, a solo defeat included. */
export type MatchResult = "win" | "draw" | "loss";

export function resultFor(outcome: Outcome, seat: Seat): MatchResult {
  if (outcome.winners.includes(seat)) return "win";
  return rankOf(outcome, seat) === 1 ? "draw" : "loss";
}

/** From 1. Where the game gives no ranks, winners are first and all others share the next rank. */
export function rankOf({ winners, ranks }: Outcome, seat: Seat): number {
  return ranks?.[seat] ?? (winners.includes(seat) ? 1 : winners.length + 1);
}

/** The score for means and comparisons. Where lower is better, only wins count. */
export function countingScore(better: BetterScore, outcome: Outcome, seat: Seat): number | null {
  const counts = better === "higher" || (better === "lower" && outcome.winners.includes(seat));
  return counts ? (outcome.score ?? null) : null;
}

/** The score for records and challenges. It is the score that counts, unless that is 0. */
export function recordScore(better: BetterScore, outcome: Outcome, seat: Seat): number | null {
  return countingScore(better, outcome, seat) || null;
}

/** How much better `score` is than `other`. It is negative if it is worse. */
export function scoreLead(better: BetterScore, score: number, other: number): number {
  return better === "lower" ? other - score : score - other;
}
