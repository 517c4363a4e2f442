/** Runs tasks one at a time, in the order in which they came. One that fails stops no other. */
export class Queue {
  #isEmpty = true;
  /** Each starts a task that is waiting for its turn. */
  readonly #starts: (() => void)[] = [];

  get isEmpty(): boolean {
    return this.#isEmpty;
  }

  async run<Result>(task: () => Promise<Result>): Promise<Result> {
    if (this.#isEmpty) this.#isEmpty = false;
    else await new Promise<void>((start) => this.#starts.push(start));

    try {
      return await task();
    } finally {
      const startNext = this.#starts.shift();
      if (startNext) startNext();
      else this.#isEmpty = true;
    }
  }
}
