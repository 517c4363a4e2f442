/** The history screen with 10,000 matches, in a real browser. */
import { chromium, type Page } from "@playwright/test";
import { BROWSER_ARGUMENTS, provideBrowser } from "../scripts/browser.js";
import { startScratchServer } from "../scripts/scratchServer.ts";
import { playOut } from "../src/core/bots.ts";
import { formatBackup } from "../src/formats/backup.ts";
import { createBot, snake, startMatch } from "../src/index.ts";
import { percentile, report, seedsFrom } from "./figures.ts";

const MATCHES = 10_000;
const BASELINE_MATCHES = 10;
const OPENINGS = 5;
const MINUTE_MS = 60_000;

/** All are of one game and setup, which is the most work for the screen. */
function recordingOf(seed: number): string {
  const match = startMatch(snake, {}, seed);
  playOut(match, [createBot(snake, "random", seed)], 200);
  if (!match.outcome) match.play("resign");

  const date = new Date(seed * MINUTE_MS).toISOString();
  match.meta = { id: `match-${seed}`, date, category: "walls 20x20 10", playerSeat: 0 };
  return match.save();
}

async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function importBackup(page: Page, text: string, count: number): Promise<void> {
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import a backup" }).click();
  await (await choosing).setFiles({
    name: "backup.json",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
  await page.getByText(`Imported: ${count} new`).waitFor({ timeout: 0 });
}

/** From following the home page's link to the first frame that shows the list. */
async function openHistory(page: Page): Promise<number> {
  await page.getByRole("link", { name: "Games" }).click();
  await page.reload();
  await page.getByRole("link", { name: "History" }).waitFor();
  return page.evaluate(async () => {
    const start = performance.now();
    location.hash = "#/history";
    while (!document.querySelector(".history-matches a")) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
}

async function measure(page: Page, count: number): Promise<void> {
  const backup = formatBackup({ entries: {}, history: seedsFrom(1, count).map(recordingOf) });
  const importing = await milliseconds(() => importBackup(page, backup, count));
  report({ name: `Importing ${count} matches`, value: importing / 1000, unit: "s", decimals: 1 });

  const times: number[] = [];
  while (times.length < OPENINGS) times.push(await openHistory(page));
  report({ name: "Opening the history", value: percentile(times, 0.5), unit: "ms" });
}

export async function run(): Promise<void> {
  const server = await startScratchServer();
  const browser = await chromium.launch({
    executablePath: await provideBrowser(),
    args: BROWSER_ARGUMENTS,
  });
  try {
    for (const count of [BASELINE_MATCHES, MATCHES]) {
      const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
      await page.goto(`${server.url}#/history`);
      await measure(page, count);
      await page.close();
    }
  } finally {
    await browser.close();
    await server.close();
  }
}
