/** The script that Cobrinha's screen runs in a frame, traced in Chromium on the built site. */
import { type Browser, chromium } from "@playwright/test";
import { BROWSER_ARGUMENTS, provideBrowser } from "../scripts/browser.js";
import { startScratchServer } from "../scripts/scratchServer.ts";
import type { SnakeSetup } from "../src/games/snake/board.ts";
import { createBot, snake, startMatch } from "../src/index.ts";
import { percentile, report } from "./figures.ts";

const SIDE = 30;
const SEED = 9001;
const WARM_UP_MS = 1500;
const TRACED_MS = 8000;
const TARGET_MS = 4;

interface Trial {
  readonly mode: SnakeSetup["mode"];
  /** In steps a second. */
  readonly pace: number;
  /** The share of the free cells that the snake covers at the start. */
  readonly filled: number;
}

const TRIALS: readonly Trial[] = [
  // The baseline: a short snake.
  { mode: "walls", pace: 10, filled: 0.01 },
  { mode: "walls", pace: 10, filled: 0.95 },
  { mode: "wrap", pace: 10, filled: 0.95 },
  { mode: "maze", pace: 10, filled: 0.95 },
  { mode: "walls", pace: 100, filled: 0.9 },
];

const CATEGORIES = [
  "devtools.timeline",
  "disabled-by-default-devtools.timeline.frame",
  "v8.execute",
];
const FRAME_EVENT = "BeginMainThreadFrame";
const SCRIPT_EVENTS = ["FireAnimationFrame", "TimerFire", "FunctionCall", "RunMicrotasks"];

/** Times are in microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly ts: number;
  readonly dur?: number;
  /** The processor time within `dur`, which a busy machine does not stretch. */
  readonly tdur?: number;
}

function nearlyFullRecording({ mode, filled }: Trial): string {
  const match = startMatch(snake, { width: SIDE, height: SIDE, mode }, SEED);
  const bot = createBot(snake, "best", SEED);
  let view = match.view();
  while (view.body.length < (SIDE * SIDE - view.walls.length) * filled) {
    match.play(bot(view));
    view = match.view();
  }
  // The autopilot starts at the first press only where no record is at stake.
  match.meta.assisted = true;
  return match.save();
}

async function trace(browser: Browser, url: string, trial: Trial): Promise<TraceEvent[]> {
  const entries = {
    "match:snake": nearlyFullRecording(trial),
    "options:snake": { side: SIDE, mode: trial.mode, pace: trial.pace },
  };
  const localStorage = Object.entries(entries).map(([key, value]) => ({
    name: `recreio:${key}`,
    value: JSON.stringify({ version: 1, value }),
  }));
  const page = await browser.newPage({
    serviceWorkers: "block",
    locale: "en-US",
    viewport: { width: 1280, height: 720 },
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
  });

  await page.goto(`${url}#/snake`);
  await page.getByRole("button", { name: "Autopilot" }).click();
  await page.waitForTimeout(WARM_UP_MS);
  await browser.startTracing(page, { categories: CATEGORIES });
  await page.waitForTimeout(TRACED_MS);
  const traced = await browser.stopTracing();

  if (await page.locator(".ending").isVisible()) throw new Error("The game ended while traced.");
  await page.close();
  return JSON.parse(traced.toString()).traceEvents;
}

/** In milliseconds: all script from one frame's start to the next's, rendering and saving too. */
function scriptPerFrame(events: readonly TraceEvent[]): number[] {
  const frames: number[] = [];
  let countedUntil = 0;
  for (const { name, ts, dur = 0, tdur = dur } of events.toSorted(
    (one, other) => one.ts - other.ts,
  )) {
    if (name === FRAME_EVENT) frames.push(0);
    const isNested = ts < countedUntil;
    if (!SCRIPT_EVENTS.includes(name) || frames.length === 0 || isNested) continue;

    frames[frames.length - 1] += tdur / 1000;
    countedUntil = ts + dur;
  }
  if (frames.length === 0) throw new Error("The trace holds no frames.");
  return frames;
}

export async function run(): Promise<void> {
  const executablePath = await provideBrowser();
  const browser = await chromium.launch({ executablePath, args: BROWSER_ARGUMENTS });
  const server = await startScratchServer();

  try {
    for (const trial of TRIALS) {
      const frames = scriptPerFrame(await trace(browser, server.url, trial));
      const name = `${trial.mode}, ${trial.filled * 100}% full, ${trial.pace} steps a second`;
      const time = { unit: "ms", decimals: 1 };
      report({ name: `${name}: median`, value: percentile(frames, 0.5), ...time });
      report({
        name: "  95th percentile",
        value: percentile(frames, 0.95),
        atMost: TARGET_MS,
        ...time,
      });
      report({ name: "  Frames a second", value: (frames.length * 1000) / TRACED_MS });
    }
  } finally {
    await browser.close();
    await server.close();
  }
}
