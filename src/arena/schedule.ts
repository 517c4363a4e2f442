/** Which matches an arena plays. All follows from one seed, so the order of play is free. */
import type { Game, Seat } from "../core/game.ts";
import { createRandom, randomBelow, SEED_COUNT } from "../core/random.ts";

export interface Contest {
  readonly game: Game;
  readonly setup: unknown;
  /** Matches for each bot, or in a duel for each pair. */
  readonly games: number;
  readonly seed: number;
}

export interface Fixture {
  /** From 1, among the matches of the same bots. */
  readonly number: number;
  readonly seed: number;
  /** By seat: the bot's index among the entrants, and the seed of its `random`. */
  readonly seats: readonly { readonly entrant: number; readonly seed: number }[];
}

export function isDuel({ game, setup }: Pick<Contest, "game" | "setup">): boolean {
  return game.seats(setup).length === 2;
}

export function seatOf({ seats }: Fixture, entrant: number): Seat | null {
  const seat = seats.findIndex((each) => each.entrant === entrant);
  return seat === -1 ? null : (seat as Seat);
}

/** Solo, every bot meets the same seeds. A duel is a round robin, with seats swapped each match. */
export function schedule(contest: Contest, entrantCount: number): Fixture[] {
  const entrants = Array.from({ length: entrantCount }, (_, index) => index);
  const lineups = isDuel(contest)
    ? entrants.flatMap((one) => entrants.slice(one + 1).map((other) => [one, other]))
    : entrants.map((entrant) => [entrant]);

  const numbers = Array.from({ length: contest.games }, (_, index) => index + 1);
  return numbers.flatMap((number) => lineups.map((each) => fixtureOf(contest.seed, number, each)));
}

/** A bot's seed is drawn apart from the match's, so its `random` tells it nothing of the match. */
function fixtureOf(seed: number, number: number, lineup: readonly number[]): Fixture {
  const draw = (purpose: string): number =>
    randomBelow(createRandom(seed, purpose, number), SEED_COUNT);
  const seated = number % 2 === 1 ? lineup : [...lineup].reverse();

  return {
    number,
    seed: draw("match"),
    seats: seated.map((entrant, seat) => ({ entrant, seed: draw(`seat ${seat}`) })),
  };
}
