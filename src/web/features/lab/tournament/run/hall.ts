/** Where a tournament's matches are played: a table for each core, and a queue for the tables. */
import { proxy, type Remote, transfer } from "comlink";
import { type Absences, isLasting, keyOfMatch } from "../../../../../arena/league.ts";
import type { ScheduledMatch } from "../../../../../arena/schedule.ts";
import { BackgroundWorker } from "../../../../kit/backgroundWorker.ts";
import type { Problem } from "../../bot/sandbox/protocol.ts";
import type { Activity } from "./crashes.ts";
import { SandboxPool } from "./sandboxPool.ts";
import type { Recorded, Rules, Sitting, TableApi } from "./table.worker.ts";

/** More would need more sandboxes than a school computer has memory for. */
const MOST_TABLES = 16;
const TABLES = Math.min(navigator.hardwareConcurrency || 2, MOST_TABLES);
/** One for each bot of a class, and never fewer than the tables need. Each takes about 8 MB. */
export const MOST_SANDBOXES = Math.max(32, 4 * TABLES + 8);
/** How far down the queue a table looks for a match whose bots are all free. */
const LOOK_AHEAD = 100;

/** What a match can do once it has a table. */
export interface Seating {
  play(absences: Absences): Promise<Recorded>;
  /** Loads the first seat's bot, and plays nothing. */
  check(): Promise<Problem | null>;
}

interface Booking {
  readonly scheduled: ScheduledMatch;
  readonly position: number;
  start(table: Table): void;
}

interface Table {
  readonly worker: BackgroundWorker<TableApi>;
  isOpen: boolean;
  booking: Booking | null;
  busy: readonly number[];
}

export interface HallOptions {
  /** The keys of the matches that were under way at a crash. Until they are over, it goes carefully. */
  readonly doubted?: readonly string[];
  readonly onActivity?: (activity: Activity) => void;
}

function newTable(): Table {
  const worker = new BackgroundWorker<TableApi>(
    () => new Worker(new URL("./table.worker.ts", import.meta.url), { type: "module" }),
  );
  return { worker, isOpen: false, booking: null, busy: [] };
}

export class Hall {
  readonly #rules: Rules;
  readonly #options: HallOptions;
  readonly #doubted: Set<string>;
  readonly #pool = new SandboxPool(MOST_SANDBOXES);
  readonly #tables = Array.from({ length: TABLES }, newTable);
  #queue: Booking[] = [];
  #isClosed = false;

  constructor({ game, setup, deniesBuiltIns, entries }: Rules, options: HallOptions = {}) {
    this.#rules = { game, setup, deniesBuiltIns, entries };
    this.#options = options;
    this.#doubted = new Set(options.doubted);
  }

  /** Does `work` when a table is free. `position` is the match's place in the schedule. */
  book<Result>(
    scheduled: ScheduledMatch,
    position: number,
    work: (seating: Seating) => Promise<Result>,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      const start = (table: Table): void => {
        const result = work({
          play: (absences) => this.#play(table, scheduled, absences),
          check: () => this.#check(table, scheduled),
        });
        result.then(resolve, reject).then(() => this.#leave(table, scheduled));
      };
      this.#queue.push({ scheduled, position, start });
      if (this.#queue.length <= LOOK_AHEAD) this.#fill();
    });
  }

  /** Ends every bot at once. The matches under way never resolve. */
  close(): void {
    this.#isClosed = true;
    this.#queue = [];
    for (const { worker } of this.#tables) worker.stop();
    this.#pool.close();
  }

  get #isCareful(): boolean {
    return this.#doubted.size > 0;
  }

  #fill(): void {
    for (const table of this.#isCareful ? this.#tables.slice(0, 1) : this.#tables) {
      if (this.#isClosed || table.booking || this.#queue.length === 0) continue;
      [table.booking] = this.#queue.splice(this.#bestNext(), 1);
      this.#tell();
      table.booking.start(table);
    }
  }

  /** A bot that is already playing would need a second sandbox. */
  #bestNext(): number {
    const seats = this.#tables.flatMap(({ booking }) => booking?.scheduled.seats ?? []);
    const playing = new Set(seats.map(({ entrant }) => entrant));
    const clashes = this.#queue
      .slice(0, LOOK_AHEAD)
      .map(({ scheduled }) => scheduled.seats.filter(({ entrant }) => playing.has(entrant)).length);
    return clashes.indexOf(Math.min(...clashes));
  }

  #leave(table: Table, scheduled: ScheduledMatch): void {
    this.#doubted.delete(keyOfMatch(scheduled));
    table.booking = null;
    table.busy = [];
    this.#tell();
    this.#fill();
  }

  #tell(): void {
    if (this.#isClosed) return;
    const playing = this.#tables.flatMap(({ booking }) =>
      booking ? [keyOfMatch(booking.scheduled)] : [],
    );
    const busy = this.#tables.flatMap(({ booking, busy }) =>
      booking ? busy.map((entrant) => ({ entrant, position: booking.position })) : [],
    );
    this.#options.onActivity?.({ playing, busy, isCareful: this.#isCareful });
  }

  #play(table: Table, scheduled: ScheduledMatch, absences: Absences): Promise<Recorded> {
    return this.#sit(table, scheduled, absences, {
      ask: (api, sitting) => api.play(sitting),
      problemOf: ({ forfeits }, seat) => forfeits.find((forfeit) => forfeit.seat === seat)?.fault,
    });
  }

  #check(table: Table, scheduled: ScheduledMatch): Promise<Problem | null> {
    return this.#sit<Problem | null>(table, scheduled, [], {
      ask: (api, sitting) => api.check(sitting),
      problemOf: (problem) => problem,
    });
  }

  async #sit<Result>(
    table: Table,
    scheduled: ScheduledMatch,
    absences: Absences,
    job: {
      ask(api: Remote<TableApi>, sitting: Sitting): Promise<Result>;
      problemOf(result: Result, seat: number): Problem | null | undefined;
    },
  ): Promise<Result> {
    const sandboxes = scheduled.seats.map(({ entrant }, seat) => {
      const isAsked = !absences[seat] && "code" in this.#rules.entries[entrant].bot;
      return isAsked ? this.#pool.take(entrant) : null;
    });
    const doors = sandboxes.map((sandbox) => sandbox && this.#pool.doorTo(sandbox));
    const seats = doors.map((door, seat) => door ?? absences[seat] ?? null);
    const ports = doors.flatMap((door) => door?.port ?? []);
    const sitting = transfer({ scheduled, seats, isCareful: this.#isCareful }, ports);

    const result = await table.worker.run(async (api) => {
      if (!table.isOpen) await this.#open(table, api);
      return job.ask(api, sitting);
    });
    for (const [seat, sandbox] of sandboxes.entries()) {
      const problem = job.problemOf(result, seat);
      if (sandbox) this.#pool.giveBack(sandbox, !problem || !isLasting(problem));
    }
    return result;
  }

  async #open(table: Table, api: Remote<TableApi>): Promise<void> {
    const onBusy = async (entrants: readonly number[]): Promise<void> => {
      table.busy = entrants;
      this.#tell();
    };
    await api.open(this.#rules, proxy(onBusy));
    table.isOpen = true;
  }
}
