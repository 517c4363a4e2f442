/** A tournament's results as a class reads them: whole numbers, and one list of places. */
import { type PlayedMatch, type RankingRow, rank } from "../../../../../arena/standings.ts";
import type { Game } from "../../../../../core/game.ts";
import type { Entry, Result, Tournament } from "../../../../../formats/tournament.ts";
import { games } from "../../../../../games/registry.ts";
import { joinParts } from "../../../../../messages/games/gameTexts.ts";
import { gameTexts } from "../../../../../messages/games/registry.ts";
import { showMessages } from "../../../../../messages/lab/show.ts";
import type { Language } from "../../../../../messages/language.ts";

export function seatCountOf({ game, setup }: Tournament): number {
  const rules: Game = games[game];
  return rules.seats(rules.parseSetup(setup)).length;
}

/** The bot's name, and its author's unless the name already says it. */
export function labelOf({ name, author }: Entry): string {
  return joinParts(name, !name.includes(author) && author);
}

/** By seat. */
export function namesIn({ entries }: Tournament, { scheduled }: Result): string[] {
  return scheduled.seats.map(({ entrant }) => labelOf(entries[entrant]));
}

/** The best first. Each of `entrants` must play in `results`, and nobody else. */
export function rankAmong(
  { game }: Tournament,
  entrants: readonly number[],
  results: readonly Result[],
): RankingRow[] {
  const renumbered = results.map((result) => {
    const seats = result.scheduled.seats.map(({ entrant, seed }) => ({
      entrant: entrants.indexOf(entrant),
      seed,
    }));
    return { ...result, scheduled: { ...result.scheduled, seats } } as PlayedMatch;
  });
  const rows = rank(games[game], entrants.length, renumbered);
  return rows.map((row) => ({ ...row, entrant: entrants[row.entrant] }));
}

/** Whether the best two of the final ended level, so that the league chose the champion. */
export function isFinalLevel(tournament: Tournament): boolean {
  const final = tournament.bracket.at(-1)?.[0];
  if (!final?.matches.length) return false;
  const [best, second] = rankAmong(tournament, final.entrants, final.matches);
  return best.rank === second?.rank;
}

/** Ranking 300 bots takes a while, and the show goes back and forth. */
const knownStandings = new WeakMap<Tournament, RankingRow[][]>();

export function standingsAfter(tournament: Tournament, round: number): RankingRow[] {
  const { game, entries, league } = tournament;
  const known = knownStandings.get(tournament) ?? [];
  knownStandings.set(tournament, known);
  known[round] ??= rank(
    games[game],
    entries.length,
    league.filter(({ scheduled }) => scheduled.number <= round) as PlayedMatch[],
  );
  return known[round];
}

export interface Figure {
  readonly title: string;
  valueIn(row: RankingRow): number | null;
}

/** The one or two numbers that explain the order of `rows`. The first matters most. */
export function figuresFor(
  tournament: Tournament,
  rows: readonly RankingRow[],
  language: Language,
): Figure[] {
  const text = showMessages[language];
  const { scoreTitle = text.points } = gameTexts[tournament.game][language];
  const seatCount = seatCountOf(tournament);
  const wins: Figure = { title: text.wins, valueIn: (row) => row.wins };

  if (seatCount > 2) {
    const pointsIn = ({ place, matches }: RankingRow): number =>
      Math.round(matches * (seatCount - (place?.value ?? seatCount)));
    return [{ title: text.points, valueIn: pointsIn }];
  }
  if (seatCount === 2) {
    const draws: Figure = { title: text.draws, valueIn: (row) => row.draws };
    return rows.some((row) => row.draws > 0) ? [wins, draws] : [wins];
  }
  const score: Figure = { title: scoreTitle, valueIn: (row) => row.score?.value ?? null };
  return rows.some((row) => row.wins !== rows[0].wins) ? [wins, score] : [score];
}

/** With at most one decimal, and a dash where there is none. */
export function formatFigure(value: number | null, language: Language): string {
  return value?.toLocaleString(language, { maximumFractionDigits: 1 }) ?? "–";
}

export interface Placing {
  /** From 1. Bots that tie share a place. */
  readonly place: number;
  readonly league: RankingRow;
}

/**
 * The best first: by how far each got in the knockout, then by its place in its last tie, and then
 * by the league.
 */
export function placingsOf(tournament: Tournament): Placing[] {
  const rows = standingsAfter(tournament, tournament.rounds).map((league) => {
    const row = { league, stages: 0, inTie: 0 };
    for (const { order = [] } of tournament.bracket.flat()) {
      if (!order.includes(league.entrant)) continue;
      row.stages++;
      row.inTie = order.indexOf(league.entrant);
    }
    return row;
  });
  const lead = (one: (typeof rows)[0], other: (typeof rows)[0]): number =>
    one.stages - other.stages || other.inTie - one.inTie || other.league.rank - one.league.rank;

  return rows
    .map((row) => ({
      place: 1 + rows.filter((other) => lead(other, row) > 0).length,
      league: row.league,
    }))
    .sort((one, other) => one.place - other.place);
}
