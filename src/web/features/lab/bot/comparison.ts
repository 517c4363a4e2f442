/** How the player's bot did against one built-in bot, match by match. */
import { seatOf } from "../../../../arena/schedule.ts";
import { type Appearance, appearancesOf, type Played } from "../../../../arena/standings.ts";
import { share } from "../../../../arena/statistics.ts";
import type { Game } from "../../../../core/game.ts";
import { OWN } from "./bouts.ts";

/** `close` is a lead, either way, that chance could explain. `level` is a draw in every match. */
export type Verdict = "beats" | "close" | "level" | "loses";

export interface Comparison {
  readonly won: number;
  readonly drawn: number;
  readonly lost: readonly Played[];
  readonly verdict: Verdict;
}

const LEADS = { win: 1, draw: 0, loss: -1 };

/** Solo, on one seed: a win comes first, then the score. Where fewer is better, defeats are alike. */
function soloLead(game: Game, own: Appearance, other: Appearance): number {
  if (own.verdict !== other.verdict) return LEADS[own.verdict];

  const gap = (own.played.outcome.score ?? 0) - (other.played.outcome.score ?? 0);
  if (game.betterScore === "higher") return gap;
  return own.verdict === "win" ? -gap : 0;
}

/** A sign test: of the matches that were not drawn, is the share won clear of one half? */
function verdictOf(won: number, lost: number, isSample: boolean): Verdict {
  if (won + lost === 0) return "level";

  const { value, ...interval } = share(won, won + lost);
  const { low, high } = isSample ? interval : { low: value, high: value };
  if (low > 0.5) return "beats";
  return high < 0.5 ? "loses" : "close";
}

/** Seeded matches are a sample of all there could be. The levels of a series are all there is. */
export function compare(
  game: Game,
  rival: number,
  results: readonly Played[],
  isSample = true,
): Comparison {
  const theirs = appearancesOf(rival, results);
  const own = appearancesOf(OWN, results).filter(
    ({ played: { fixture } }) => fixture.seats.length === 1 || seatOf(fixture, rival) !== null,
  );
  const leads = own.map((each, index) =>
    each.played === theirs[index].played
      ? LEADS[each.verdict]
      : soloLead(game, each, theirs[index]),
  );

  const won = leads.filter((lead) => lead > 0).length;
  const lost = own.filter((_, index) => leads[index] < 0).map(({ played }) => played);
  const verdict = verdictOf(won, lost.length, isSample);
  return { won, drawn: own.length - won - lost.length, lost, verdict };
}
