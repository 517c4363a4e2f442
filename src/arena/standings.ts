/** Turns the results of an arena's matches into a ranking. */
import type { Game, Seat } from "../core/game.ts";
import { countingScore, type MatchResult, rankOf, resultFor, scoreLead } from "../core/scores.ts";
import type { MatchSummary } from "./referee.ts";
import type { ScheduledMatch } from "./schedule.ts";
import { type Bin, type Estimate, histograms, type Mean, mean, share, sum } from "./statistics.ts";

const MOST_BINS = 10;

export interface PlayedMatch extends MatchSummary {
  readonly scheduled: ScheduledMatch;
}

export interface RankingRow {
  readonly entrant: number;
  /** From 1. Bots that tie share a rank. */
  readonly rank: number;
  /** A match counts once for each seat that the bot had in it. */
  readonly matches: number;
  readonly wins: number;
  readonly draws: number;
  /** Forfeits included. */
  readonly losses: number;
  readonly forfeits: number;
  readonly winRate: Estimate;
  /** `null` without a match whose score counts. */
  readonly score: Mean | null;
  /** Only in a game where fewer moves break ties. `null` without a win. */
  readonly movesToWin?: Mean | null;
  /** Its mean place in a match, from 1. Only in games of more than two seats. */
  readonly place?: Mean | null;
  readonly histogram: readonly Bin[];
  readonly millisecondsPerMove: number | null;
}

/** How a match went for one of its seats. */
export interface SeatResult {
  readonly played: PlayedMatch;
  readonly seat: Seat;
  readonly result: MatchResult;
}

export function seatResultsOf(entrant: number, matches: readonly PlayedMatch[]): SeatResult[] {
  return matches.flatMap((played) => {
    const { seats } = played.scheduled;
    const own = [...seats.keys()].filter((seat) => seats[seat].entrant === entrant);
    return own.map((seat): SeatResult => {
      const result = resultFor(played.outcome, seat);
      // A solo match has no draws.
      return { played, seat, result: seats.length === 1 && result === "draw" ? "loss" : result };
    });
  });
}

function scoresOf({ betterScore }: Game, results: readonly SeatResult[]): number[] {
  return results.flatMap(
    ({ played, seat }) => countingScore(betterScore, played.outcome, seat) ?? [],
  );
}

function placesOf(results: readonly SeatResult[]): number[] {
  return results.map(({ played, seat }) => rankOf(played.outcome, seat));
}

/** The bot's moves in each win that was not a forfeit. */
function winLengthsOf(results: readonly SeatResult[]): number[] {
  return results
    .filter(({ result, played }) => result === "win" && played.forfeits.length === 0)
    .map(({ played, seat }) => played.effort[seat].moves);
}

/**
 * The best first: by mean place where there are more than two seats, then by wins, then by score,
 * then by fewer moves to win where the game says so, then by draws. Every entrant must have played.
 */
export function rank(
  game: Game,
  entrantCount: number,
  matches: readonly PlayedMatch[],
): RankingRow[] {
  const byEntrant = Array.from({ length: entrantCount }, (_, index) =>
    seatResultsOf(index, matches),
  );
  const seatCount = matches[0].scheduled.seats.length;
  const scores = byEntrant.map((results) => scoresOf(game, results));
  const charted =
    seatCount === 1 ? scores : byEntrant.map(seatCount === 2 ? winLengthsOf : placesOf);
  const bins = histograms(charted, MOST_BINS);

  const rows = byEntrant.map((results, entrant) => ({
    entrant,
    ...tally(results),
    score: mean(scores[entrant]),
    ...(game.description?.fewerMovesBreakTies && { movesToWin: mean(winLengthsOf(results)) }),
    ...(seatCount > 2 && { place: mean(placesOf(results)) }),
    histogram: bins[entrant],
  }));

  // Wins and draws count as shares, because in a gauntlet the first bot plays more matches.
  const lead = (one: (typeof rows)[0], other: (typeof rows)[0]): number =>
    (other.place?.value ?? 0) - (one.place?.value ?? 0) ||
    one.winRate.value - other.winRate.value ||
    scoreLead(game.betterScore, one.score?.value ?? 0, other.score?.value ?? 0) ||
    (other.movesToWin?.value ?? 0) - (one.movesToWin?.value ?? 0) ||
    one.draws / one.matches - other.draws / other.matches;

  return rows
    .map((row) => ({ rank: 1 + rows.filter((other) => lead(other, row) > 0).length, ...row }))
    .sort((one, other) => one.rank - other.rank);
}

type Tally = Omit<RankingRow, "entrant" | "rank" | "score" | "movesToWin" | "place" | "histogram">;

function tally(results: readonly SeatResult[]): Tally {
  const count = (result: MatchResult): number =>
    results.filter((each) => each.result === result).length;
  const forfeited = results.filter(({ played, seat }) =>
    played.forfeits.some((each) => each.seat === seat),
  );
  const efforts = results.map(({ played, seat }) => played.effort[seat]);
  const moves = sum(efforts.map((effort) => effort.moves));
  const milliseconds = sum(efforts.map((effort) => effort.milliseconds));

  return {
    matches: results.length,
    wins: count("win"),
    draws: count("draw"),
    losses: count("loss"),
    forfeits: forfeited.length,
    winRate: share(count("win"), results.length),
    millisecondsPerMove: moves > 0 ? milliseconds / moves : null,
  };
}
