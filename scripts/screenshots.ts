/** Plays a little of each game in a real browser, and puts the pictures together for the README. */
import { chromium, type Page } from "@playwright/test";
import { startServer } from "../src/server/server.ts";
import { BROWSER_ARGUMENTS, provideBrowser } from "./browser.js";

const VIEWPORT = { width: 1120, height: 640 };
const SETTLE_MS = 1500;

interface Scene {
  readonly route: string;
  readonly colorScheme: "light" | "dark";
  readonly play: (page: Page) => Promise<void>;
}

const SCENES: readonly Scene[] = [
  { route: "", colorScheme: "light", play: async () => {} },
  {
    route: "caper",
    colorScheme: "dark",
    async play({ keyboard }) {
      for (let notch = 0; notch < 8; notch++) await keyboard.press("ArrowRight");
      await keyboard.down("Space");
    },
  },
  {
    route: "battleship",
    colorScheme: "dark",
    async play(page) {
      await page.keyboard.type("b1c2d3e4f5g6h7b5c6d7e8e1f2g3h4i5");
      await page.getByRole("button", { name: "Give up" }).click();
      await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
    },
  },
  {
    route: "tictactoe",
    colorScheme: "light",
    async play(page) {
      for (const turn of [0, 1]) {
        await page.getByRole("button", { name: /empty/ }).nth(turn).click();
        await page.getByText("Your turn").waitFor();
      }
    },
  },
];

const server = await startServer({ host: "127.0.0.1", port: 0, siteFolder: "dist/web" });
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

let pictures = "";
for (const scene of SCENES) pictures += await picture(scene);

const sheet = await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor: 1.5 });
await sheet.setContent(`<body style="margin: 0; font-size: 0">${pictures}</body>`);
await sheet.screenshot({ path: "docs/screenshot.jpg", quality: 88 });

await browser.close();
await server.close();
