/** Draws the installed app's icons from icon.svg. They are checked in: run this when it changes. */
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { BROWSER_ARGUMENTS, provideBrowser } from "./browser.js";

const FOLDER = "src/web/public";

/** The colour of the drawing's own tile, for systems that cut their shape out of a full square. */
const TILE = "#ffd43b";

const ICONS = [
  { name: "icon-192", pixels: 192, scale: 1, background: "none" },
  { name: "icon-512", pixels: 512, scale: 1, background: "none" },
  // A mask may cut all but a circle 80% as wide as the icon.
  { name: "icon-maskable", pixels: 512, scale: 0.74, background: TILE },
  { name: "apple-touch-icon", pixels: 180, scale: 0.9, background: TILE },
];

const drawing = readFileSync(`${FOLDER}/icon.svg`, "utf8");
const browser = await chromium.launch({
  executablePath: await provideBrowser(),
  args: BROWSER_ARGUMENTS,
});
const page = await browser.newPage();

for (const { name, pixels, scale, background } of ICONS) {
  await page.setViewportSize({ width: pixels, height: pixels });
  await page.setContent(`
    <style>
      body { margin: 0; background: ${background} }
      svg { display: block; scale: ${scale} }
    </style>
    ${drawing}`);
  await page.screenshot({ path: `${FOLDER}/${name}.png`, omitBackground: true });
}

await browser.close();
