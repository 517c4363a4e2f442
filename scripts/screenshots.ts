/** Plays a little of each game, and of the lab, in a real browser, and puts the pictures together for the README. */
import { chromium, type Page } from "@playwright/test";
import { BROWSER_ARGUMENTS, provideBrowser } from "./browser.js";
import { startScratchServer } from "./scratchServer.ts";

const VIEWPORT = { width: 1120, height: 640 };
const SETTLE_MS = 1500;

interface Scene {
  readonly route: string;
  readonly colorScheme: "light" | "dark";
  readonly play: (page: Page) => Promise<void>;
}

function press(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

async function choose(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  await press(page, "Options");
  for (const name of names) await page.getByRole("radio", { name }).check();
  await press(page, "Close");
}

const GAMES: readonly Scene[] = [
  {
    route: "tictactoe",
    colorScheme: "light",
    async play(page) {
      await choose(page, "Two people");
      await page.keyboard.type("a1b2c3a3?");
      await press(page, "Coach");
    },
  },
  {
    route: "snake",
    colorScheme: "dark",
    async play(page) {
      await press(page, "Autopilot");
      for (let pace = 0; pace < 3; pace++) await press(page, "Faster");
      await page
        .locator(".stats dd")
        .first()
        .getByText(/^[6-9]\d$/)
        .waitFor({ timeout: 0 });
      for (let pace = 0; pace < 3; pace++) await press(page, "Slower");
    },
  },
  {
    route: "caper",
    colorScheme: "dark",
    async play(page) {
      await press(page, "Levels");
      await press(page, /^8. Fortress/);
      await press(page, "Hint");
    },
  },
  {
    route: "battleship",
    colorScheme: "light",
    play: (page) => choose(page, /^Admiral/, /^Classic/),
  },
];

const LAB: readonly Scene[] = [
  {
    route: "lab/tictactoe/bot",
    colorScheme: "light",
    async play(page) {
      await press(page, "Test");
      await page.getByRole("progressbar").waitFor();
      await page.getByRole("progressbar").waitFor({ state: "hidden" });
    },
  },
  {
    route: "lab/caper",
    colorScheme: "dark",
    play: (page) =>
      page
        .getByRole("region", { name: /ring/ })
        .evaluate((topic) => topic.scrollIntoView({ block: "center" })),
  },
];

const server = await startScratchServer();
const browser = await chromium.launch({
  executablePath: await provideBrowser(),
  args: BROWSER_ARGUMENTS,
});

async function picture({ route, colorScheme, play }: Scene): Promise<string> {
  const page = await browser.newPage({ viewport: VIEWPORT, colorScheme, locale: "en" });
  await page.goto(`${server.url}#/${route}`);
  await page.getByRole("main").waitFor();
  await play(page);
  await page.waitForTimeout(SETTLE_MS);

  const png = await page.screenshot();
  await page.close();
  return `<img width="50%" src="data:image/png;base64,${png.toString("base64")}">`;
}

/** Two pictures to a row. */
async function saveSheet(path: string, scenes: readonly Scene[]): Promise<void> {
  let pictures = "";
  for (const scene of scenes) pictures += await picture(scene);

  const sheet = await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor: 1.5 });
  await sheet.setContent(`<!doctype html><body style="margin: 0; font-size: 0">${pictures}</body>`);
  await sheet.locator("body").screenshot({ path, quality: 88 });
}

await saveSheet("docs/screenshot.jpg", GAMES);
await saveSheet("docs/screenshot-lab.jpg", LAB);

await browser.close();
await server.close();
