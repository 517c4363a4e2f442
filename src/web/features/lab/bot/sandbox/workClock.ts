/** The least that a step may count, in milliseconds. Some browsers' clocks are no finer. */
const LEAST_STEP = 1;

/**
 * A clock for running code that reads it all the time. A step that is suddenly far longer than the
 * one before means that the code was not running, because the machine was busy or the tab frozen,
 * and it counts for little. Steps that stay long are real work, and soon count in full.
 */
export function workClock(now: () => number): () => number {
  let readAt = now();
  let step = 0;
  let worked = 0;
  return () => {
    const time = now();
    step = Math.min(time - readAt, 2 * step + LEAST_STEP);
    readAt = time;
    worked += step;
    return worked;
  };
}
