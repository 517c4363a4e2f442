/** How far a tournament has come, as its data tells. */
import { isDecided } from "../../../../../arena/knockout.ts";
import { type Tournament as Fixtures, matchesPerRound } from "../../../../../arena/schedule.ts";
import type { Game } from "../../../../../core/game.ts";
import type { Tournament } from "../../../../../formats/tournament.ts";
import { games } from "../../../../../games/registry.ts";

/** All results are held in the page, and saved together. */
export const MOST_MATCHES = 50_000;

export function fixturesOf({ game: id, setup, rounds, seed }: Tournament): Fixtures {
  const game: Game = games[id];
  return { game, setup: game.parseSetup(setup), games: rounds, seed };
}

export function leagueSizeOf(tournament: Tournament): number {
  return tournament.rounds * matchesPerRound(fixturesOf(tournament), tournament.entries.length);
}

export function isFinished(tournament: Tournament): boolean {
  const { league, knockout, entries, bracket } = tournament;
  if (league.length < leagueSizeOf(tournament)) return false;
  return Math.min(knockout, entries.length) < 2 || isDecided(bracket);
}
