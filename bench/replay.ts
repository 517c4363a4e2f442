/** How long the replay viewer takes to open a long game of Cobrinha, and to seek in it. */

import { playOut } from "../src/core/bots.ts";
import { createRandom } from "../src/core/random.ts";
import { Timeline } from "../src/core/timeline.ts";
import { loadMatch } from "../src/formats/loadMatch.ts";
import { createBot, snake, startMatch } from "../src/index.ts";
import { percentile, report } from "./figures.ts";

const STEPS = 50_000;
const SEEKS = 1000;
const TARGET_MS = 50;

/** The first ends with a long snake, and the second is the largest board. */
const SIDES = [34, 64];

function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function reportSeeking(side: number): void {
  const match = startMatch(snake, { width: side, height: side }, 1);
  playOut(match, [createBot(snake, "best", 1)], STEPS);
  const recording = match.save();
  const name = `${side}×${side}`;

  const opening = millisecondsOf(() => new Timeline(loadMatch(recording)));
  const timeline = new Timeline(loadMatch(recording));
  const random = createRandom(1, "seeks");
  const times = Array.from({ length: SEEKS }, () => {
    const position = Math.floor(random() * (timeline.length + 1));
    return millisecondsOf(() => timeline.at(position));
  });

  const inMs = { unit: "ms", decimals: 1 };
  report({ name: `${name}: steps`, value: timeline.length, atLeast: STEPS });
  report({ name: `${name}: parts at the end`, value: match.view().body.length });
  report({ name: `${name}: opening`, value: opening, ...inMs });
  report({ name: `${name}: median seek`, value: percentile(times, 0.5), ...inMs });
  report({ name: `${name}: slowest seek`, value: Math.max(...times), ...inMs, atMost: TARGET_MS });
}

export function run(): void {
  for (const side of SIDES) reportSeeking(side);
}
