/** What the benchmarks share: a little statistics, and one way to print a figure. */

export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit?: string;
  readonly decimals?: number;
  /** The standard error, where the value is a mean of samples. */
  readonly error?: number;
  readonly atMost?: number;
  readonly atLeast?: number;
}

/** Prints a figure beside its target. A missed target makes the run exit with a failure. */
export function report(figure: Figure): void {
  const { name, value, unit = "", decimals = 0, error, atMost, atLeast } = figure;
  const spread = error === undefined ? "" : ` ± ${error.toFixed(decimals)}`;
  let line = `  ${name.padEnd(62)} ${`${value.toFixed(decimals)}${spread} ${unit}`.padEnd(22)}`;

  if (atLeast !== undefined) line += `at least ${atLeast} `;
  if (atMost !== undefined) line += `at most ${atMost}`;
  if (value > (atMost ?? value) || value < (atLeast ?? value)) {
    line += "  MISSED";
    process.exitCode = 1;
  }
  console.log(line.trimEnd());
}

/** `share` 0.5 is the median. */
export function percentile(samples: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(samples).sort();
  return sorted[Math.max(Math.ceil(sorted.length * share) - 1, 0)];
}

/** A mean with its standard error, to spread into a figure. */
export function meanOf(samples: readonly number[]): { value: number; error: number } {
  const value = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const squares = samples.reduce((sum, sample) => sum + (sample - value) ** 2, 0);
  return { value, error: Math.sqrt(squares / (samples.length - 1) / samples.length) };
}

export function seedsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

/** Processor time so far. Unlike the clock, it depends little on what else the machine is doing. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Wraps a bot so that the milliseconds of each move are added to `times`. */
export function timed<View>(bot: (view: View) => string, times: number[]): (view: View) => string {
  return (view) => {
    const start = performance.now();
    const move = bot(view);
    times.push(performance.now() - start);
    return move;
  };
}
