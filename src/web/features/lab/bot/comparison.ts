/** How the player's bot did against one built-in bot, match by match. */
import { seatOf } from "../../../../arena/schedule.ts";
import { type PlayedMatch, type SeatResult, seatResultsOf } from "../../../../arena/standings.ts";
import { share, sum } from "../../../../arena/statistics.ts";
import type { Game } from "../../../../core/game.ts";
import { countingScore, rankOf, scoreLead } from "../../../../core/scores.ts";
import { OWN } from "./labMatches.ts";

/** `close` is a lead, either way, that chance could explain. `level` is a draw in every match. */
export type Verdict = "beats" | "close" | "level" | "loses";

export interface Comparison {
  readonly won: number;
  readonly drawn: number;
  readonly lost: readonly PlayedMatch[];
  readonly verdict: Verdict;
}

/** Two solo matches on one seed: a win comes first, and then the score that counts. */
function soloLead({ betterScore }: Game, own: SeatResult, other: SeatResult): number {
  if (own.result !== other.result) return own.result === "win" ? 1 : -1;

  const scoreOf = ({ played }: SeatResult): number =>
    countingScore(betterScore, played.outcome, 0) ?? 0;
  return scoreLead(betterScore, scoreOf(own), scoreOf(other));
}

/** The number of seats that finished behind this one, less the number that finished ahead. */
function placeLead({ played: { scheduled, outcome }, seat }: SeatResult): number {
  const own = rankOf(outcome, seat);
  return sum(scheduled.seats.map((_, other) => Math.sign(rankOf(outcome, other) - own)));
}

/** A sign test: of the matches that were not drawn, is the share won clear of one half? */
function verdictOf(won: number, lost: number, isSample: boolean): Verdict {
  if (won + lost === 0) return "level";

  const { value, ...interval } = share(won, won + lost);
  const { low, high } = isSample ? interval : { low: value, high: value };
  if (low > 0.5) return "beats";
  return high < 0.5 ? "loses" : "close";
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
  const own = seatResultsOf(OWN, results).filter(
    ({ played }) => isSolo || seatOf(played.scheduled, rival) !== null,
  );
  const leads = own.map((each, index) =>
    isSolo ? soloLead(game, each, theirs[index]) : placeLead(each),
  );

  const won = leads.filter((lead) => lead > 0).length;
  const lost = own.filter((_, index) => leads[index] < 0).map(({ played }) => played);
  const verdict = verdictOf(won, lost.length, isSample);
  return { won, drawn: own.length - won - lost.length, lost, verdict };
}
