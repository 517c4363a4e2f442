/** Plays what is left of a tournament: the check that each bot loads, the league and the knockout. */
import { type Bracket, knockoutAfter, playKnockout } from "../../../../../arena/knockout.ts";
import { isLasting, League, type Stop } from "../../../../../arena/league.ts";
import { type ScheduledMatch, schedule } from "../../../../../arena/schedule.ts";
import type { Result, Tournament } from "../../../../../formats/tournament.ts";
import { type Hall, MOST_SANDBOXES } from "./hall.ts";
import { fixturesOf } from "./progress.ts";
import type { Recorded } from "./table.worker.ts";

/** The characters of a league's recordings that are kept. Other matches are played again to be shown. */
const MOST_RECORDED = 4_000_000;

export function leagueOf(tournament: Tournament): League<Recorded> {
  const matches = schedule(fixturesOf(tournament), tournament.entries.length);
  return new League(matches, tournament.league as Recorded[], tournament.stops as Stop[]);
}

/** As with a folder in the arena, a bot that fails or hangs as it loads is left out. */
export async function leaveOutUnloadable(tournament: Tournament, hall: Hall): Promise<Tournament> {
  const { stops = [] } = tournament;
  const checks = tournament.entries.map(async (entry, entrant) => {
    if (!("code" in entry.bot) || stops.some((stop) => stop.entrant === entrant)) return entry;

    const alone = { number: 0, seed: 0, seats: [{ entrant, seed: 0 }] };
    const problem = await hall.book(alone, 0, ({ check }) => check());
    return problem ? { ...entry, problem: { ...problem } } : entry;
  });

  const checked = await Promise.all(checks);
  const entries = checked.filter(({ problem }) => !problem);
  return {
    ...tournament,
    entries,
    leftOut: [...tournament.leftOut, ...checked.filter(({ problem }) => problem)],
    stops: stops.map((stop) => ({ ...stop, entrant: entries.indexOf(checked[stop.entrant]) })),
  };
}

/**
 * With more bots than sandboxes, the matches among the same few bots are played together, so that
 * a sandbox is seldom started again. Tables of more than two are already dealt in such an order.
 */
function inPlayingOrder({ pending, matches }: League<Recorded>, entryCount: number): number[] {
  if (entryCount <= MOST_SANDBOXES || matches[0].seats.length > 2) return pending;

  const groupSize = Math.floor(MOST_SANDBOXES / 3);
  const batches = matches.map(({ seats }) => {
    const groups = seats.map(({ entrant }) => Math.floor(entrant / groupSize));
    return Math.min(...groups) * entryCount + Math.max(...groups);
  });
  return pending.sort((one, other) => batches[one] - batches[other]);
}

/** After each match, `onChange` gets a function that gives the tournament as it then stands. */
export async function playTournament(
  start: Tournament,
  hall: Hall,
  onChange: (current: () => Tournament) => void,
): Promise<void> {
  const league = leagueOf(start);
  const entryCount = start.entries.length;
  const longestRecording = MOST_RECORDED / league.end;
  let bracket = start.bracket as Bracket<Recorded>;
  const current = (): Tournament => ({
    ...start,
    league: league.results as Result[],
    bracket: bracket as Tournament["bracket"],
    stops: league.stops,
  });

  function play(position: number, scheduled: ScheduledMatch): Promise<Recorded> {
    return hall.book(scheduled, position, (seating) =>
      league.play(position, scheduled, async (absences) => {
        const { recording = "", ...played } = await seating.play(absences);
        // A match in which a bot hung must not be played again.
        const isKept =
          position === league.end ||
          recording.length <= longestRecording ||
          played.forfeits.some(({ seat, fault }) => isLasting(fault) && !absences[seat]);
        return isKept ? { ...played, recording } : played;
      }),
    );
  }

  while (league.pending.length > 0) {
    const playing = inPlayingOrder(league, entryCount).map(async (position) => {
      await play(position, league.matches[position]);
      onChange(current);
    });
    await Promise.all(playing);
  }

  const knockout = knockoutAfter(fixturesOf(start), entryCount, league.results, start.knockout);
  if (!knockout) return;
  await playKnockout(
    knockout,
    bracket,
    (scheduled) => play(league.end, scheduled),
    (next) => {
      bracket = next;
      onChange(current);
    },
  );
}
