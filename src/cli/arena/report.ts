/** An arena's results as plain data. `--json` prints exactly this, so its fields only ever grow. */
import { compare } from "../../arena/comparison.ts";
import type { Bracket } from "../../arena/knockout.ts";
import type { Fault } from "../../arena/referee.ts";
import { CHALLENGER, type Tournament } from "../../arena/schedule.ts";
import type { ServerTally } from "../../arena/serverProblems.ts";
import { type RankingRow, rank } from "../../arena/standings.ts";
import { sum } from "../../arena/statistics.ts";
import { arenaMessages } from "../../messages/arena.ts";
import { describeFault } from "../../messages/forfeits.ts";
import { language } from "../terminal.ts";
import { type Entrant, isServer } from "./refereeProtocol.ts";
import type { SavedMatch } from "./run.ts";

export interface ForfeitLine {
  readonly bot: string;
  /** With more than two seats, the names of all the others, joined by commas. */
  readonly opponent: string | null;
  /** The match's number, from 1, and its seed. */
  readonly match: number;
  readonly seed: number;
  readonly move: number;
  readonly kind: Fault["kind"];
  readonly reason: string;
  readonly file: string | null;
}

/** How a server answered, over all the moves that it was asked for. */
export interface ServerLine extends Omit<ServerTally, "first"> {
  readonly bot: string;
  /** Its first late, broken or missing answer. `turn` counts from 1. */
  readonly first: { readonly match: number; readonly turn: number; readonly reason: string } | null;
}

/** How the first bot of a gauntlet did against one of the others. */
export interface GauntletLine {
  readonly bot: string;
  readonly opponent: string;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

/** A folder's file that does not load. */
export interface LeftOutLine {
  readonly bot: string;
  readonly file: string;
  readonly line: number | null;
  readonly reason: string;
}

/** One tie of a knockout. A bye has no matches. */
export interface TieLine {
  /** The best first. */
  readonly bots: readonly string[];
  readonly matches: number;
}

export interface ArenaReport {
  readonly game: string;
  readonly setup: unknown;
  readonly duel: boolean;
  readonly seed: number;
  readonly games: number;
  /** The best first. */
  readonly bots: readonly ({ readonly name: string } & Omit<RankingRow, "entrant">)[];
  readonly forfeits: readonly ForfeitLine[];
  /** Only with `--maps`. `setup` is then the first of them. */
  readonly maps?: readonly string[];
  /** Only with `--gauntlet`. */
  readonly gauntlet?: readonly GauntletLine[];
  /** Only with `--knockout`: the ties of each stage, with the final last. */
  readonly knockout?: readonly (readonly TieLine[])[];
  /** Only if a bot is a server. */
  readonly servers?: readonly ServerLine[];
  /** Only with a folder, as is the count of its files that are no bots. */
  readonly leftOut?: readonly LeftOutLine[];
  readonly passedOver?: number;
}

export function reportOf(
  tournament: Tournament,
  entrants: readonly Entrant[],
  results: SavedMatch[],
  maps?: readonly string[],
): ArenaReport {
  const { game, setup, seed, games } = tournament;
  const bots = rank(game, entrants.length, results).map(({ entrant, ...standing }) => ({
    name: entrants[entrant].name,
    ...standing,
  }));
  const forfeits = results.flatMap((result) => forfeitLines(result, entrants));
  const duel = game.seats(setup).length === 2;
  const servers = entrants.flatMap(({ name, bot }, entrant) =>
    isServer(bot) ? [serverLine(name, entrant, results)] : [],
  );
  const gauntlet = tournament.gauntlet ? gauntletLines(tournament, entrants, results) : undefined;
  const report = { game: game.id, setup, duel, seed, games, bots, forfeits, maps, gauntlet };
  return servers.length > 0 ? { ...report, servers } : report;
}

export function knockoutLines(
  bracket: Bracket<unknown>,
  entrants: readonly Entrant[],
): TieLine[][] {
  return bracket.map((ties) =>
    ties.map(({ order = [], matches }) => ({
      bots: order.map((entrant) => entrants[entrant].name),
      matches: matches.length,
    })),
  );
}

function gauntletLines(
  { game }: Tournament,
  entrants: readonly Entrant[],
  results: readonly SavedMatch[],
): GauntletLine[] {
  const bot = entrants[CHALLENGER].name;
  return entrants.flatMap(({ name }, entrant) => {
    if (entrant === CHALLENGER) return [];
    const { won, drawn, lost } = compare(game, entrant, results);
    return [{ bot, opponent: name, won, drawn, lost: lost.length }];
  });
}

function serverLine(bot: string, entrant: number, results: readonly SavedMatch[]): ServerLine {
  const tallies = results.flatMap(({ scheduled, serverTallies }) =>
    serverTallies.flatMap((tally, seat) =>
      tally && scheduled.seats[seat].entrant === entrant
        ? [{ ...tally, match: scheduled.number }]
        : [],
    ),
  );
  const total = (key: "moves" | "late" | "broken" | "missing"): number =>
    sum(tallies.map((tally) => tally[key]));

  const { first, match = 0 } = tallies.find((tally) => tally.first) ?? {};
  const { serverProblem } = arenaMessages[language];
  return {
    bot,
    moves: total("moves"),
    late: total("late"),
    broken: total("broken"),
    missing: total("missing"),
    first: first ? { match, turn: first.move, reason: serverProblem(first.problem) } : null,
  };
}

function forfeitLines(
  { forfeits, scheduled, file }: SavedMatch,
  entrants: readonly Entrant[],
): ForfeitLine[] {
  const names = scheduled.seats.map(({ entrant }) => entrants[entrant].name);
  return forfeits.map(({ seat, move, fault }) => ({
    bot: names[seat],
    opponent: names.filter((_, other) => other !== seat).join(", ") || null,
    match: scheduled.number,
    seed: scheduled.seed,
    move,
    kind: fault.kind,
    reason: describeFault(fault, language),
    file: file ?? null,
  }));
}
