/** Turns frames of any length into steps of one length, so that speed is the same on any screen. */
export class StepClock {
  #progress = 0;

  /** How far the next step has come, from 0 to 1. Draw this far between the last two states. */
  get progress(): number {
    return this.#progress;
  }

  /** Lets time pass, and gives the number of steps that fell due in it. */
  advance(elapsedMs: number, stepsPerSecond: number): number {
    const total = this.#progress + (elapsedMs * stepsPerSecond) / 1000;
    const steps = Math.floor(total);
    this.#progress = total - steps;
    return steps;
  }

  reset(progress = 0): void {
    this.#progress = progress;
  }
}
