/** A whole tournament as one file. docs/formats.md describes it. */
import { strToU8 } from "fflate";
import * as v from "valibot";
import { errorMaker, GameError, orRefusal, quote } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { fitsLimits, parseJson } from "../core/json.ts";
import { games } from "../games/registry.ts";
import {
  MOST_ENTRIES,
  type Result,
  type Tie,
  TOURNAMENT_VERSION,
  type Tournament,
  tournamentSchema,
} from "./tournament.ts";

const FORMAT = "recreio-tournament";
const LIMITS = { mebibytes: 128, entries: MOST_ENTRIES, values: 10_000_000, depth: 100 };

export const tournamentFileSentences = {
  "tournament-too-large": ({ mebibytes, entries, values, depth }: typeof LIMITS): string =>
    `A tournament's file holds at most ${mebibytes} MiB, ${entries} bots and ${values} values, nested at most ${depth} deep.`,
  "tournament-foreign": (): string => "This file is not a Recreio tournament.",
  "tournament-cut": (): string => "This tournament is damaged: it was cut short or changed.",
  "tournament-newer": (): string =>
    "This tournament is from a newer version of Recreio. Update to open it.",
  "tournament-damaged": ({ field }: { field: string }): string =>
    `This tournament is damaged: its field ${field} is missing or wrong.`,
};

const fileError = errorMaker(tournamentFileSentences);
const headerSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

/** Call it with a file's size before reading the file. */
export function checkTournamentSize(bytes: number): void {
  if (bytes > LIMITS.mebibytes * 1024 * 1024) throw fileError("tournament-too-large", LIMITS);
}

function checkLimits(text: string): void {
  checkTournamentSize(strToU8(text).length);
  if (!fitsLimits(text, LIMITS)) throw fileError("tournament-too-large", LIMITS);
}

/** Tells a tournament, whole or cut short, from other files. It checks nothing. */
function looksLikeTournament(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

/** Refuses what could not be opened again. */
export function formatTournament(tournament: Tournament): string {
  const text = `${JSON.stringify({ format: FORMAT, ...tournament })}\n`;
  checkLimits(text);
  return text;
}

/** It runs no bot and plays no move. */
export function parseTournament(text: string): Tournament {
  if (!looksLikeTournament(text)) throw fileError("tournament-foreign");
  checkLimits(text);

  const json = parseJson(text);
  if (!v.is(headerSchema, json)) throw fileError("tournament-cut");
  if (json.version > TOURNAMENT_VERSION) throw fileError("tournament-newer");

  const read = v.safeParse(tournamentSchema, json, { abortEarly: true });
  const field = read.success ? wrongFieldOf(read.output) : v.getDotPath(read.issues[0]);
  if (!read.success || field) throw fileError("tournament-damaged", { field: quote(field) });
  return read.output;
}

/** Finds a part that has the right shape, but does not agree with the rest. */
function wrongFieldOf(tournament: Tournament): string | null {
  const { entries, league, bracket, rounds, stops = [] } = tournament;
  const game: Game = games[tournament.game];
  const setup = orRefusal(() => game.parseSetup(tournament.setup));
  if (setup instanceof GameError) return "setup";

  const seatCount = game.seats(setup).length;
  const isEntrant = (entrant: number): boolean => entrant < entries.length;
  const fits = ({ scheduled, outcome, forfeits, effort }: Result): boolean =>
    [scheduled.seats, effort, outcome.ranks ?? effort].every(
      ({ length }) => length === seatCount,
    ) &&
    scheduled.seats.every(({ entrant }) => isEntrant(entrant)) &&
    [...outcome.winners, ...forfeits.map(({ seat }) => seat)].every((seat) => seat < seatCount);
  const tieFits = ({ entrants, matches, order = entrants }: Tie): boolean =>
    entrants.length > 0 &&
    entrants.every((entrant) => isEntrant(entrant) && order.includes(entrant)) &&
    order.length === entrants.length &&
    matches.every(fits);

  const isKnown = ({ bot }: (typeof entries)[0]): boolean =>
    "code" in bot || Object.hasOwn(game.bots, bot.builtIn);
  if (!entries.every(isKnown)) return "entries";
  if (!stops.every(({ entrant }) => isEntrant(entrant))) return "stops";
  if (!league.every((result) => fits(result) && result.scheduled.number <= rounds)) return "league";
  return bracket.every((ties) => ties.length > 0 && ties.every(tieFits)) ? null : "bracket";
}
