/** Uses the games, the lab and a class in a real browser, and puts the README's pictures together. */
import { chromium, type Page } from "@playwright/test";
import { BROWSER_ARGUMENTS, provideBrowser } from "./browser.js";
import { startScratchServer } from "./scratchServer.ts";

const VIEWPORT = { width: 1120, height: 640 };
const SHEET_WIDTH = 1680;
const SETTLE_MS = 1500;
const PATIENCE_MS = 120_000;
const PUPILS = ["Ana", "Bia", "Caio", "Davi", "Elisa", "Felipe", "Gabi", "Heitor"];

/** Each pupil's bot gets its own `WANDERING`, so that the matches differ. */
const PUPIL_BOT = `
import { distance, isSafe, nearestApple, nextCell } from "recreio";

export default function bot(view, random) {
  const safe = ["U", "D", "L", "R"].filter((move) => isSafe(view, move));
  const prices = safe.map(
    (move) => distance(view, nextCell(view, move), nearestApple(view)) + WANDERING * random(),
  );
  return safe[prices.indexOf(Math.min(...prices))] ?? "U";
}`;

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

/** Opens a class of Batalha de Cobrinhas, in which every pupil hands in a bot. */
async function collectBots(page: Page): Promise<void> {
  await page.locator(".choice").getByText("Snake Battle", { exact: true }).click();
  await press(page, "Open a class");
  const code = await page.getByRole("dialog").locator(".class-code").textContent();
  await page.keyboard.press("Escape");

  for (const [index, name] of PUPILS.entries()) {
    const pupil = { code, token: crypto.randomUUID() };
    const source = PUPIL_BOT.replace("WANDERING", `${3 + index}`);
    const bot = { game: "snake-battle", name, code: source };
    await page.request.post(`${server.url}classes/join`, { data: { ...pupil, name } });
    await page.request.post(`${server.url}classes/handIn`, { data: { ...pupil, bot } });
  }
  await page.getByText(`${PUPILS.length} bots entered`).waitFor();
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
    route: "snake-battle",
    colorScheme: "light",
    async play(page) {
      await press(page, "Options");
      for (const name of ["Waffle", "Biscuit", "Pickle", "Noodle"]) {
        await page.getByRole("group", { name }).getByRole("radio", { name: "Master" }).check();
      }
      await press(page, "Close");
      await press(page, "Start");
      await page.getByRole("img", { name: /length 9/ }).waitFor();
    },
  },
  {
    route: "caper",
    colorScheme: "dark",
    async play(page) {
      await press(page, "Levels");
      await press(page, /^8 Fortress/);
      await press(page, "Hint");
      await page.getByText("leaps away").first().waitFor();
    },
  },
  {
    route: "battleship",
    colorScheme: "light",
    play: (page) => choose(page, /^Admiral/, /^Classic/),
  },
  {
    route: "lab/tournament",
    colorScheme: "dark",
    async play(page) {
      await collectBots(page);
      await press(page, "Start");
      await press(page, "Start the show");
      await press(page, "Next");
      await page.waitForTimeout(SETTLE_MS);
    },
  },
];

const LAB: readonly Scene[] = [
  {
    route: "lab/missions/first-if",
    colorScheme: "light",
    play: (page) => press(page, "Run"),
  },
  {
    route: "lab/snake/bot",
    colorScheme: "dark",
    async play(page) {
      await press(page, "Test");
      await page.getByRole("progressbar").waitFor();
      await page.getByRole("progressbar").waitFor({ state: "hidden" });
    },
  },
  {
    route: "lab/tournament",
    colorScheme: "dark",
    async play(page) {
      await collectBots(page);
      await page.getByRole("region", { name: /^Class / }).scrollIntoViewIfNeeded();
    },
  },
  {
    route: "lab/caper",
    colorScheme: "light",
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
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(`${server.url}#/${route}`);
  await page.getByRole("main").waitFor();
  await play(page);
  await page.waitForTimeout(SETTLE_MS);

  const png = await page.screenshot();
  await page.close();
  return `<img src="data:image/png;base64,${png.toString("base64")}">`;
}

async function saveSheet(path: string, columns: number, scenes: readonly Scene[]): Promise<void> {
  let pictures = "";
  for (const scene of scenes) pictures += await picture(scene);

  const style = `body { margin: 0; font-size: 0 } img { width: ${SHEET_WIDTH / columns}px }`;
  const sheet = await browser.newPage({ viewport: { ...VIEWPORT, width: SHEET_WIDTH } });
  await sheet.setContent(`<!doctype html><style>${style}</style><body>${pictures}</body>`);
  await sheet.locator("body").screenshot({ path, quality: 72 });
}

await saveSheet("docs/screenshot.jpg", 3, GAMES);
await saveSheet("docs/screenshot-lab.jpg", 2, LAB);

await browser.close();
await server.close();
