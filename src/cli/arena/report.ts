/** An arena's results as plain data. `--json` prints exactly this, so its fields only ever grow. */
import type { Fault } from "../../arena/referee.ts";
import type { Tournament } from "../../arena/schedule.ts";
import { type RankingRow, rank } from "../../arena/standings.ts";
import { describeFault } from "../../messages/forfeits.ts";
import { language } from "../terminal.ts";
import type { Entrant } from "./refereeProtocol.ts";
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

export interface ArenaReport {
  readonly game: string;
  readonly setup: unknown;
  readonly duel: boolean;
  readonly seed: number;
  readonly games: number;
  /** The best first. */
  readonly bots: readonly ({ readonly name: string } & Omit<RankingRow, "entrant">)[];
  readonly forfeits: readonly ForfeitLine[];
}

export function reportOf(
  tournament: Tournament,
  entrants: readonly Entrant[],
  results: SavedMatch[],
): ArenaReport {
  const { game, setup, seed, games } = tournament;
  const bots = rank(game, entrants.length, results).map(({ entrant, ...standing }) => ({
    name: entrants[entrant].name,
    ...standing,
  }));
  const forfeits = results.flatMap((result) => forfeitLines(result, entrants));
  const duel = game.seats(setup).length === 2;
  return { game: game.id, setup, duel, seed, games, bots, forfeits };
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
