/** Which matches an arena plays. They all follow from one seed, so they can be played in any order. */
import type { Game, Random, Seat } from "../core/game.ts";
import { createRandom, randomBelow, SEED_COUNT, shuffled } from "../core/random.ts";
import { sum } from "./statistics.ts";

export interface Tournament {
  readonly game: Game;
  readonly setup: unknown;
  /** The number of rounds. `schedule` says what a round is. */
  readonly games: number;
  readonly seed: number;
  /** The first entrant meets each of the others, and they do not meet each other. */
  readonly gauntlet?: boolean;
}

/** The first entrant. In a gauntlet, it is the bot that is being tested. */
export const CHALLENGER = 0;

export interface ScheduledMatch {
  /** Its round, from 1. The matches of a round have the same seeds. */
  readonly number: number;
  readonly seed: number;
  /** By seat: the bot's index among the entrants, and the seed of its `random`. */
  readonly seats: readonly { readonly entrant: number; readonly seed: number }[];
}

/** The first seat of this entrant, or `null` if it does not play in this match. */
export function seatOf({ seats }: ScheduledMatch, entrant: number): Seat | null {
  const seat = seats.findIndex((each) => each.entrant === entrant);
  return seat === -1 ? null : seat;
}

export function matchesPerRound(
  { game, setup, gauntlet }: Tournament,
  entrantCount: number,
): number {
  const seatCount = game.seats(setup).length;
  if (gauntlet && seatCount > 1) return entrantCount - 1;
  return seatCount === 2 ? (entrantCount * (entrantCount - 1)) / 2 : entrantCount;
}

/**
 * In a game of two seats, each pair of bots meets once in a round, and swaps seats in the next.
 * In any other game, each bot takes each seat once in a round. A gauntlet has tables of its own.
 */
export function schedule(tournament: Tournament, entrantCount: number): ScheduledMatch[] {
  const { game, setup, games, seed } = tournament;
  const seats = game.seats(setup);
  const entrants = Array.from({ length: entrantCount }, (_, index) => index);
  const meetings = entrants.map(() => entrants.map(() => 0));

  function tablesOf(number: number): number[][] {
    if (seats.length === 1) return entrants.map((entrant) => [entrant]);
    if (tournament.gauntlet)
      return entrants.slice(1).map((rival) => gauntletTable(seats, number, rival));
    if (seats.length > 2) return dealTables(seats, meetings, createRandom(seed, "tables", number));

    const pairs = entrants.flatMap((one) => entrants.slice(one + 1).map((other) => [one, other]));
    return number % 2 === 1 ? pairs : pairs.map((pair) => pair.reverse());
  }

  const numbers = Array.from({ length: games }, (_, index) => index + 1);
  return numbers.flatMap((number) =>
    tablesOf(number).map((table) => scheduleMatch(seed, number, table)),
  );
}

/** The challenger moves on one seat each round, and `rival` takes all the other seats. */
export function gauntletTable(seats: readonly Seat[], number: number, rival: number): number[] {
  return seats.map((seat) => (seat === (number - 1) % seats.length ? CHALLENGER : rival));
}

/**
 * Puts the entrants in a circle, and starts one table at each of them. With fewer entrants than
 * seats, a table goes round the circle again. `meetings` counts how often each pair has met.
 */
function dealTables(seats: readonly Seat[], meetings: number[][], random: Random): number[][] {
  const waiting = shuffled(random, [...meetings.keys()]);
  const circle: number[] = [];
  while (waiting.length > 0) {
    // Next comes the entrant that has met its new neighbours least often.
    const neighbours = circle.slice(1 - seats.length);
    const counts = waiting.map((one) => sum(neighbours.map((other) => meetings[one][other])));
    circle.push(...waiting.splice(counts.indexOf(Math.min(...counts)), 1));
  }

  const tables = circle.map((_, first) =>
    seats.map((seat) => circle[(first + seat) % circle.length]),
  );
  for (const table of tables) {
    for (const one of table) for (const other of table) meetings[one][other]++;
  }
  return tables;
}

/** `table` has each seat's entrant. A bot has a seed of its own, which tells it nothing of the match's. */
export function scheduleMatch(
  seed: number,
  number: number,
  table: readonly number[],
): ScheduledMatch {
  const draw = (purpose: string): number =>
    randomBelow(createRandom(seed, purpose, number), SEED_COUNT);

  return {
    number,
    seed: draw("match"),
    seats: table.map((entrant, seat) => ({ entrant, seed: draw(`seat ${seat}`) })),
  };
}
