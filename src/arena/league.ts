/**
 * A league under way, in which a bot that hangs forfeits the rest unasked. "The rest" goes by the
 * schedule and not by the clock, so the results are the same in whatever order they were played.
 */
import type { Fault } from "./referee.ts";
import type { ScheduledMatch } from "./schedule.ts";
import type { PlayedMatch } from "./standings.ts";

/** A bot that is asked no more. */
export interface Stop {
  readonly entrant: number;
  /** The first position in the schedule that it forfeits. */
  readonly from: number;
  readonly fault: Fault;
}

/** By seat: what a stopped bot forfeits with at its first move, or `null` for one that plays. */
export type Absences = readonly (Fault | null)[];

/** Such a fault is slow or dangerous to repeat. */
export function isLasting({ kind }: { readonly kind: string }): boolean {
  return kind === "timeout" || kind === "crashed";
}

/** Tells a match from all the others of its tournament. */
export function keyOfMatch({ number, seats }: ScheduledMatch): string {
  return `${number}:${seats.map(({ entrant }) => entrant)}`;
}

export class League<Played extends PlayedMatch> {
  readonly matches: readonly ScheduledMatch[];
  /** Without this, a bot that hangs forfeits only that match. */
  stopsHungBots = true;
  readonly #results: (Played | undefined)[];
  readonly #stops: Map<number, Stop>;

  /** `played` and `stops` are those of an earlier run that is to go on. */
  constructor(
    matches: readonly ScheduledMatch[],
    played: readonly Played[] = [],
    stops: readonly Stop[] = [],
  ) {
    const known = new Map(played.map((result) => [keyOfMatch(result.scheduled), result]));
    this.matches = matches;
    this.#results = matches.map((scheduled) => known.get(keyOfMatch(scheduled)));
    this.#stops = new Map(stops.map((stop) => [stop.entrant, stop]));
  }

  /** In the order of the schedule. */
  get results(): Played[] {
    return this.#results.filter((result) => result !== undefined);
  }

  /** The positions still to play. A stop can bring some back. */
  get pending(): number[] {
    return [...this.matches.keys()].filter((position) => !this.#results[position]);
  }

  get stops(): Stop[] {
    return [...this.#stops.values()];
  }

  /** The position of every match that comes after the league. */
  get end(): number {
    return this.matches.length;
  }

  /** Its matches from there on that were already played are dropped, to be played without it. */
  stop(stop: Stop): void {
    const earlier = this.#stops.get(stop.entrant);
    if (earlier && earlier.from <= stop.from) return;

    this.#stops.set(stop.entrant, stop);
    for (let position = stop.from; position < (earlier?.from ?? this.end); position++) {
      const isIn = this.matches[position].seats.some(({ entrant }) => entrant === stop.entrant);
      if (isIn) this.#results[position] = undefined;
    }
  }

  async play(
    position: number,
    scheduled: ScheduledMatch,
    playWith: (absences: Absences) => Promise<Played>,
  ): Promise<Played> {
    const absences = this.#absencesIn(position, scheduled);
    const played = await playWith(absences);
    // One of its bots may have been stopped meanwhile, in an earlier match.
    const absencesNow = this.#absencesIn(position, scheduled);
    if (absencesNow.some((fault, seat) => fault && !absences[seat])) {
      return this.play(position, scheduled, playWith);
    }

    const from = Math.min(position + 1, this.end);
    for (const { seat, fault } of played.forfeits) {
      const { entrant } = scheduled.seats[seat];
      if (this.stopsHungBots && isLasting(fault)) this.stop({ entrant, from, fault });
    }
    if (position < this.end) this.#results[position] = played;
    return played;
  }

  #absencesIn(position: number, { seats }: ScheduledMatch): Absences {
    return seats.map(({ entrant }) => {
      const stop = this.#stops.get(entrant);
      return stop && stop.from <= position ? stop.fault : null;
    });
  }
}
