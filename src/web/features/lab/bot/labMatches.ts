/** The lab's matches. They are those of `recreio arena GAME bot.js RIVAL… --gauntlet`. */

import type { Forfeit } from "../../../../arena/referee.ts";
import {
  CHALLENGER,
  gauntletTable,
  type ScheduledMatch,
  scheduleMatch,
} from "../../../../arena/schedule.ts";
import type { PlayedMatch } from "../../../../arena/standings.ts";
import type { Game } from "../../../../core/game.ts";

/** The player's bot, among the entrants. */
export const OWN = CHALLENGER;

/** The levels that the games share. A test leaves out any others that a game has. */
const BUILT_IN = ["random", "easy", "medium", "best"] as const;

/** A slow `best` plays one round for each so many that the other rivals play. */
const SLOW_BEST_RATIO = 5;

export interface LabMatch {
  readonly setup: unknown;
  readonly scheduled: ScheduledMatch;
}

export interface Rival {
  readonly name: (typeof BUILT_IN)[number];
  readonly entrant: number;
}

/** Another written bot, as it was when a run began. */
export interface KeptRival {
  readonly id: string;
  /** With its author. */
  readonly name: string;
  readonly fileName: string;
  readonly code: string;
}

/** All that is needed to make the matches. The rounds take the setups in turn. */
export interface MatchSource {
  readonly game: Game;
  readonly setups: readonly unknown[];
  readonly seed: number;
}

/** From the weakest to the strongest. */
export function rivalsIn(game: Game): Rival[] {
  const names = BUILT_IN.filter((name) => Object.hasOwn(game.bots, name));
  return names.map((name, index) => ({ name, entrant: index + 1 }));
}

/** A kept rival comes after the built-in bots. */
export function keptEntrantIn(game: Game): number {
  return rivalsIn(game).length + 1;
}

/** The entrants that the player's bot meets in a test. */
export function rivalEntrantsIn(game: Game, kept: KeptRival | undefined): number[] {
  const builtIn = rivalsIn(game).map(({ entrant }) => entrant);
  return kept ? [...builtIn, keptEntrantIn(game)] : builtIn;
}

export function matchAgainst(
  { game, setups, seed }: MatchSource,
  number: number,
  rival: number,
): LabMatch {
  const setup = game.parseSetup(setups[(number - 1) % setups.length]);
  const table = gauntletTable(game.seats(setup), number, rival);
  return { setup, scheduled: scheduleMatch(seed, number, table) };
}

/** In each round the player's bot meets every rival. In a solo game, they all play the same match. */
export function testMatches(
  source: MatchSource,
  rounds: number,
  isBestSlow = false,
  hasKeptRival = false,
): LabMatch[] {
  const bestRounds = isBestSlow ? rounds / SLOW_BEST_RATIO : rounds;
  const numbers = Array.from({ length: rounds }, (_, index) => index + 1);

  return numbers.flatMap((number) => {
    const rivals = rivalsIn(source.game)
      .filter(({ name }) => name !== "best" || number <= bestRounds)
      .map(({ entrant }) => entrant);
    if (hasKeptRival) rivals.push(keptEntrantIn(source.game));
    const matches = rivals.map((rival) => matchAgainst(source, number, rival));
    if (matches[0].scheduled.seats.length > 1) return matches;

    return [OWN, ...rivals].map((entrant) => playedBy(entrant, matches[0]));
  });
}

/** The same solo match, for another entrant to play. */
export function playedBy(entrant: number, { setup, scheduled }: LabMatch): LabMatch {
  const seats = scheduled.seats.map((seat) => ({ ...seat, entrant }));
  return { setup, scheduled: { ...scheduled, seats } };
}

/** The most seats that an entrant takes in any one of these matches. */
export function mostSeatsOf(entrant: number, matches: readonly LabMatch[]): number {
  const counts = matches.map(
    ({ scheduled }) => scheduled.seats.filter((seat) => seat.entrant === entrant).length,
  );
  return Math.max(0, ...counts);
}

export function ownForfeitIn({ forfeits, scheduled }: PlayedMatch): Forfeit | undefined {
  return forfeits.find(({ seat }) => scheduled.seats[seat].entrant === OWN);
}
