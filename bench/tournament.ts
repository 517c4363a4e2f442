/** A class's league of Batalha de Cobrinhas in a real browser. It reads Linux's /proc. */
import { readFileSync } from "node:fs";
import { type Browser, chromium, type Page } from "@playwright/test";
import { BROWSER_ARGUMENTS, provideBrowser } from "../scripts/browser.js";
import { startScratchServer } from "../scripts/scratchServer.ts";
import { report, seedsFrom } from "./figures.ts";

const CLASS_SIZE = 30;
const SIZES = process.env.BOTS ? [Number(process.env.BOTS)] : [CLASS_SIZE, 300];
/** At tables of four, each bot plays four matches in a round. */
const ROUNDS = 5;
const SAMPLE_GAP_MS = 500;
const EXAMPLE = readFileSync("examples/snake-battle.js", "utf8");

/** The starter as it is, with some chance in it, or with its hint taken. No two have the same code. */
function beginnerBot(number: number): string {
  const extra = [
    "0",
    `Math.random() * ${number % 5}`,
    `(freeSpace(view, move) < ${number % 20} ? 99 : 0)`,
  ];
  const code = EXAMPLE.replace("distance, ", "distance, freeSpace, ").replace(
    "nearestApple(view));",
    `nearestApple(view)) + ${extra[number % extra.length]};`,
  );
  return `// Pupil ${number}\n${code}`;
}

interface Usage {
  readonly processorSeconds: number;
  /** The proportional set size, in which a page of memory that processes share counts once. */
  readonly megabytes: number;
  /** The part of that in the page's process, which holds the referees and the sandboxes too. */
  readonly pageMegabytes: number;
}

/** Of all the browser's processes. */
async function usageMeter(browser: Browser): Promise<() => Promise<Usage>> {
  const session = await browser.newBrowserCDPSession();
  return async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    let [processorSeconds, megabytes, pageMegabytes] = [0, 0, 0];
    for (const { id, type, cpuTime } of processInfo) {
      const [, kibibytes] =
        /^Pss: +(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8")) ?? [];
      processorSeconds += cpuTime;
      const size = (Number(kibibytes) * 1024) / 1e6;
      megabytes += size;
      if (type === "renderer") pageMegabytes += size;
    }
    return { processorSeconds, megabytes, pageMegabytes };
  };
}

async function enterBots(page: Page, count: number): Promise<void> {
  await page.getByText("Snake Battle", { exact: true }).click();
  await page.getByText("at tables of 4").waitFor();
  await page.getByLabel("Rounds of the league").fill(String(ROUNDS));
  await page.getByLabel("Rounds of the league").blur();

  const files = seedsFrom(1, count).map((number) => ({
    name: `pupil-${number}.js`,
    mimeType: "text/javascript",
    buffer: Buffer.from(beginnerBot(number)),
  }));
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Files or a zip", exact: true }).click();
  await (await choosing).setFiles(files);
  await page.getByText(`${count} bots and ${ROUNDS * count} matches`).waitFor({ timeout: 0 });
}

/** Gives the longest task of the page's thread, from now until the run has finished. */
function longestTaskOfRun(page: Page): Promise<number> {
  return page.evaluate(async () => {
    let longest = 0;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
    }).observe({ type: "longtask" });

    while (document.querySelector(".tournament-run strong")?.textContent !== "Finished") {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return longest;
  });
}

async function measure(browser: Browser, address: string, count: number): Promise<void> {
  const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
  await page.goto(`${address}#/lab/tournament`);
  await enterBots(page, count);

  const readUsage = await usageMeter(browser);
  const before = await readUsage();
  let [peak, pagePeak] = [0, 0];
  const sampler = setInterval(async () => {
    const { megabytes, pageMegabytes } = await readUsage();
    peak = Math.max(peak, megabytes);
    pagePeak = Math.max(pagePeak, pageMegabytes);
  }, SAMPLE_GAP_MS);
  const start = performance.now();
  await page.getByRole("button", { name: "Start", exact: true }).click();
  const longestTask = await longestTaskOfRun(page);
  const seconds = (performance.now() - start) / 1000;
  clearInterval(sampler);
  const processor = (await readUsage()).processorSeconds - before.processorSeconds;
  if (await page.locator(".tournament-run-troubles").isVisible()) throw new Error("A bot failed.");

  const target = (atMost: number): { atMost?: number } => (count === CLASS_SIZE ? { atMost } : {});
  report({
    name: `${count} bots, from Start to the end`,
    value: seconds,
    unit: "s",
    decimals: 1,
    ...target(60),
  });
  report({ name: "The browser's processor time", value: processor, unit: "s", decimals: 1 });
  report({
    name: "The page's longest task (0 if under 50 ms)",
    value: longestTask,
    unit: "ms",
    ...target(200),
  });
  report({ name: "The page's peak memory", value: pagePeak, unit: "MB", ...target(500) });
  report({ name: "The whole browser's", value: peak, unit: "MB" });
  report({
    name: "Baseline: the whole browser's before Start",
    value: before.megabytes,
    unit: "MB",
  });
}

export async function run(): Promise<void> {
  const server = await startScratchServer();
  const executablePath = await provideBrowser();
  try {
    for (const count of SIZES) {
      const browser = await chromium.launch({ executablePath, args: BROWSER_ARGUMENTS });
      await measure(browser, server.url, count).finally(() => browser.close());
    }
  } finally {
    await server.close();
  }
}
