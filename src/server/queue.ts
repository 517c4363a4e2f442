/** Runs tasks one at a time, in the order in which they came. One that fails stops no other. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  get isEmpty(): boolean {
    return this.#waiting === 0;
  }

  run<Result>(task: () => Promise<Result>): Promise<Result> {
    this.#waiting++;
    const result = this.#last.then(task).finally(() => this.#waiting--);
    // Keeping the result would hold a whole view for each socket and room.
    const forget = (): void => undefined;
    this.#last = result.then(forget, forget);
    return result;
  }
}
