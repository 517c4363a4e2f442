/** An arena's results as plain data. `--json` prints exactly this, so its fields only ever grow. */
import type { Fault } from "../../arena/referee.ts";
import { type Contest, isDuel } from "../../arena/schedule.ts";
import { rank, type Standing } from "../../arena/standings.ts";
import { describeFault } from "../../messages/forfeits.ts";
import { language } from "../terminal.ts";
import type { Entrant } from "./jobs.ts";
import type { PlayedMatch } from "./run.ts";

export interface ForfeitLine {
  readonly bot: string;
  readonly opponent: string | null;
  /** The match's number, from 1, and its seed. */
  readonly match: number;
  readonly seed: number;
  readonly move: number;
  readonly kind: Fault["kind"];
  readonly reason: string;
  readonly file: string | null;
}

export interface Report {
  readonly game: string;
  readonly setup: unknown;
  readonly duel: boolean;
  readonly seed: number;
  readonly games: number;
  /** The best first. */
  readonly bots: readonly ({ readonly name: string } & Omit<Standing, "entrant">)[];
  readonly forfeits: readonly ForfeitLine[];
}

export function reportOf(
  contest: Contest,
  entrants: readonly Entrant[],
  results: PlayedMatch[],
): Report {
  const { game, setup, seed, games } = contest;
  const bots = rank(game, entrants.length, results).map(({ entrant, ...standing }) => ({
    name: entrants[entrant].name,
    ...standing,
  }));
  const forfeits = results.flatMap((result) => forfeitLines(result, entrants));
  return { game: game.id, setup, duel: isDuel(contest), seed, games, bots, forfeits };
}

function forfeitLines(
  { forfeit, fixture, file }: PlayedMatch,
  entrants: readonly Entrant[],
): ForfeitLine[] {
  if (!forfeit) return [];

  const names = fixture.seats.map(({ entrant }) => entrants[entrant].name);
  return [
    {
      bot: names[forfeit.seat],
      opponent: names[1 - forfeit.seat] ?? null,
      match: fixture.number,
      seed: fixture.seed,
      move: forfeit.move,
      kind: forfeit.fault.kind,
      reason: describeFault(forfeit.fault, language),
      file: file ?? null,
    },
  ];
}
