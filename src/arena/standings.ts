/** Turns the results of an arena's matches into a ranking. */
import type { Game, Seat } from "../core/game.ts";
import type { Result } from "./referee.ts";
import { type Fixture, seatOf } from "./schedule.ts";
import { type Bin, type Estimate, histograms, type Mean, mean, share, sum } from "./statistics.ts";

const MOST_BINS = 10;

export interface Played extends Result {
  readonly fixture: Fixture;
}

export interface Standing {
  readonly entrant: number;
  /** From 1. Bots that nothing tells apart share one. */
  readonly rank: number;
  readonly matches: number;
  readonly wins: number;
  readonly draws: number;
  /** Forfeits included. */
  readonly losses: number;
  readonly forfeits: number;
  readonly winRate: Estimate;
  /** `null` without a match whose score counts. */
  readonly score: Mean | null;
  readonly histogram: readonly Bin[];
  readonly millisecondsPerMove: number | null;
}

/** A match as one of its bots met it. */
export interface Appearance {
  readonly played: Played;
  readonly seat: Seat;
  readonly verdict: "win" | "draw" | "loss";
}

export function appearancesOf(entrant: number, results: readonly Played[]): Appearance[] {
  return results.flatMap((played) => {
    const seat = seatOf(played.fixture, entrant);
    return seat === null ? [] : [{ played, seat, verdict: verdictOf(played, seat) }];
  });
}

function verdictOf({ fixture, outcome }: Played, seat: Seat): Appearance["verdict"] {
  if (outcome.winners.includes(seat)) return "win";
  return fixture.seats.length > 1 && outcome.winners.length === 0 ? "draw" : "loss";
}

/** Where fewer is better only wins count, since falling at the first leap is no good score. */
function scoresOf(game: Game, appearances: readonly Appearance[]): number[] {
  return appearances
    .filter(({ verdict }) => game.betterScore === "higher" || verdict === "win")
    .flatMap(({ played }) => played.outcome.score ?? []);
}

/** What a histogram shows where matches have no score: the bot's moves in each win by play. */
function winLengthsOf(appearances: readonly Appearance[]): number[] {
  const wins = appearances.filter(({ verdict, played }) => verdict === "win" && !played.forfeit);
  return wins.map(({ played, seat }) => played.effort[seat].moves);
}

/** The best first: by wins, then by score, then by draws. Every entrant has played. */
export function rank(game: Game, entrantCount: number, results: readonly Played[]): Standing[] {
  const entrants = Array.from({ length: entrantCount }, (_, index) =>
    appearancesOf(index, results),
  );
  const scores = entrants.map((appearances) => scoresOf(game, appearances));
  const duels = results.some(({ fixture }) => fixture.seats.length > 1);
  const bins = histograms(duels ? entrants.map(winLengthsOf) : scores, MOST_BINS);

  const rows = entrants.map((appearances, entrant) => ({
    entrant,
    ...tally(appearances),
    score: mean(scores[entrant]),
    histogram: bins[entrant],
  }));

  const sign = game.betterScore === "lower" ? -1 : 1;
  const lead = (one: (typeof rows)[0], other: (typeof rows)[0]): number =>
    one.wins - other.wins ||
    sign * ((one.score?.value ?? 0) - (other.score?.value ?? 0)) ||
    one.draws - other.draws;

  return rows
    .map((row) => ({ rank: 1 + rows.filter((other) => lead(other, row) > 0).length, ...row }))
    .sort((one, other) => one.rank - other.rank);
}

type Tally = Omit<Standing, "entrant" | "rank" | "score" | "histogram">;

function tally(appearances: readonly Appearance[]): Tally {
  const count = (verdict: Appearance["verdict"]): number =>
    appearances.filter((each) => each.verdict === verdict).length;
  const efforts = appearances.map(({ played, seat }) => played.effort[seat]);
  const moves = sum(efforts.map((effort) => effort.moves));
  const milliseconds = sum(efforts.map((effort) => effort.milliseconds));

  return {
    matches: appearances.length,
    wins: count("win"),
    draws: count("draw"),
    losses: count("loss"),
    forfeits: appearances.filter(({ played, seat }) => played.forfeit?.seat === seat).length,
    winRate: share(count("win"), appearances.length),
    millisecondsPerMove: moves > 0 ? milliseconds / moves : null,
  };
}
