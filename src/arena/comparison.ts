/** How the first entrant did against one rival, match by match. */

import type { Game } from "../core/game.ts";
import { countingScore, rankOf, scoreLead } from "../core/scores.ts";
import { CHALLENGER, seatOf } from "./schedule.ts";
import { type PlayedMatch, type SeatResult, seatResultsOf } from "./standings.ts";
import { chanceOfSplit, sum, UNLIKELY } from "./statistics.ts";

/**
 * `close` is a lead, either way, that chance could explain, and `few` means that it could explain any
 * lead in so few matches. `level` is a draw in every match.
 */
export type Verdict = "beats" | "close" | "few" | "level" | "loses";

export interface Comparison {
  readonly won: number;
  readonly drawn: number;
  readonly lost: readonly PlayedMatch[];
  readonly verdict: Verdict;
}

/** The number of seats that finished behind this one, less the number that finished ahead. */
function placeLead({ played: { scheduled, outcome }, seat }: SeatResult): number {
  const own = rankOf(outcome, seat);
  return sum(scheduled.seats.map((_, other) => Math.sign(rankOf(outcome, other) - own)));
}

/**
 * How well a match went, as numbers in which more is better and an earlier one matters more.
 * Solo: a win, then the score that counts, then fewer moves where the game says so.
 */
export function meritOf({ betterScore, description }: Game, seatResult: SeatResult): number[] {
  const { played, seat, result } = seatResult;
  if (played.scheduled.seats.length > 1) return [placeLead(seatResult)];

  const score = countingScore(betterScore, played.outcome, seat) ?? 0;
  const merit = [result === "win" ? 1 : 0, scoreLead(betterScore, score, 0)];
  const movesCount = result === "win" && description?.fewerMovesBreakTies;
  return movesCount ? [...merit, -played.effort[seat].moves] : merit;
}

/** Above 0 if `merit` is the better one, below 0 if `other` is, and 0 for a tie. */
export function meritLead(merit: readonly number[], other: readonly number[]): number {
  const leads = merit.map((value, index) => value - (other[index] ?? value));
  return leads.find((lead) => lead !== 0) ?? 0;
}

/** A sign test: of the matches that were not drawn, were more won, or lost, than luck would give? */
function verdictOf(won: number, lost: number, matches: number, isSample: boolean): Verdict {
  if (won + lost === 0) return "level";

  if (isSample && chanceOfSplit(matches, 0) >= UNLIKELY) return "few";

  const isClear = isSample ? chanceOfSplit(won, lost) < UNLIKELY : won !== lost;
  if (!isClear) return "close";
  return won > lost ? "beats" : "loses";
}

/** `isSample` is false where the matches are a fixed list of levels, so that luck plays no part. */
export function compare(
  game: Game,
  rival: number,
  results: readonly PlayedMatch[],
  isSample = true,
): Comparison {
  const isSolo = results[0].scheduled.seats.length === 1;
  const theirs = seatResultsOf(rival, results);
  const own = seatResultsOf(CHALLENGER, results).filter(
    ({ played }) => isSolo || seatOf(played.scheduled, rival) !== null,
  );
  const leads = own.map((each, index) =>
    isSolo ? meritLead(meritOf(game, each), meritOf(game, theirs[index])) : placeLead(each),
  );

  const won = leads.filter((lead) => lead > 0).length;
  const lost = own.filter((_, index) => leads[index] < 0).map(({ played }) => played);
  const verdict = verdictOf(won, lost.length, own.length, isSample);
  return { won, drawn: own.length - won - lost.length, lost, verdict };
}
