/**
 * Tells which written bots are running. A bot that fills the memory ends the tab with no last word,
 * but filling it takes a while. So it is enough to name those whose answer is long in coming.
 */

export type TellBusy = (entrants: readonly number[]) => Promise<void>;

const LOOK_GAP_MS = 100;
const LONG_MS = 200;

export class BusyWatch {
  readonly #tell: TellBusy;
  readonly #isCareful: boolean;
  readonly #running = new Set<{ readonly entrant: number; readonly since: number }>();
  readonly #timer: ReturnType<typeof setInterval> | undefined;
  #told: readonly number[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  /** A careful watch runs one bot at a time, and names each before it runs. That is slow, and sure. */
  constructor(tell: TellBusy, isCareful: boolean) {
    this.#tell = tell;
    this.#isCareful = isCareful;
    if (!isCareful) this.#timer = setInterval(() => this.#look(), LOOK_GAP_MS);
  }

  async during<Result>(entrant: number, work: () => Promise<Result>): Promise<Result> {
    if (this.#isCareful) {
      const result = this.#queue.then(() => this.#tell([entrant])).then(work);
      this.#queue = result.catch(() => {});
      return result;
    }

    const call = { entrant, since: performance.now() };
    this.#running.add(call);
    try {
      return await work();
    } finally {
      this.#running.delete(call);
      if (this.#told.length > 0) this.#look();
    }
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #look(): void {
    const long = [...this.#running].filter(({ since }) => performance.now() - since >= LONG_MS);
    const entrants = long.map(({ entrant }) => entrant);
    if (entrants.join() === this.#told.join()) return;
    this.#told = entrants;
    void this.#tell(entrants);
  }
}
