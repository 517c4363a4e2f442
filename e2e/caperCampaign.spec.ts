import { readFileSync } from "node:fs";
import { sketch } from "../src/games/caper/levels.testing.ts";
import { formatMap, parseMap, solveLevel } from "../src/index.ts";
import {
  button,
  ending,
  expect,
  expectAccessible,
  open,
  SLOW,
  setFrameRate,
  stat,
  test,
  WITH_MOTION,
} from "./arcade.ts";
import { leapWithMouse, remember } from "./caper.ts";

/** A ledge with an exit to the left, a gem on the way, a bomb to the right and a pit beyond it. */
const LEDGE = formatMap(
  sketch("1111111111", ".7T......1", "1116111..1", "1111111..1", "1111111111"),
);
const [WIN, DIE] = ["-65:16", "45:6"];
const ownLevel = (name, map) => ({ id: name, name, map, changed: 0 });

test.beforeEach(({ context }) => setFrameRate(context, 15));

test("a first visit starts the easy series, and a win leads on to its next level", {
  tag: "@slow",
}, async ({ page }) => {
  await open(page, "caper");
  const { leaps, par } = solveLevel(parseMap(readFileSync("levels/Facil01.map")));
  await expect(stat(page, "Par")).toHaveText(String(par));
  await leapWithMouse(page, ...leaps);
  await expect(await ending(page)).toContainText(/\+\d+ points/);

  await page.keyboard.press("Space");
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Easy 2: Attic");
  await expect(stat(page, "Points")).not.toHaveText("0");

  await button(page, "Levels").click();
  await expect(button(page, /^1 Hill .*a win.*close to par/)).toBeVisible();
  await expectAccessible(page);
  await button(page, /^3 Bomb tunnel/).click();
  await expect(stat(page, "Par")).toHaveText("8");
});

test(
  "a run pays for restarts and deaths, continues after game over, and ends",
  SLOW,
  async ({ page }) => {
    await page.emulateMedia(WITH_MOTION);
    await remember(page, {
      "caper:levels": [ownLevel("Ledge01", LEDGE), ownLevel("Ledge02", LEDGE)],
      "caper:course": { mode: "run", id: "own/ledge" },
      "caper:runs": { "own/ledge": { index: 1, lives: 2, points: 900, assisted: false } },
    });
    await open(page, "caper");
    await leapWithMouse(page, "0:1");
    await button(page, "Restart").click();
    await expect(stat(page, "Points")).toHaveText("850");
    await expect(stat(page, "Lives")).toHaveText("2");

    // A reload in mid-air does not dodge the death.
    await leapWithMouse(page, DIE);
    await page.reload();
    await expect(stat(page, "Points")).toHaveText("750");
    await leapWithMouse(page, DIE);
    await expect(await ending(page)).toContainText(/Game over.*650 points/);

    await button(page, "Continue from here").click();
    await expect(stat(page, "Lives")).toHaveText("5");
    await expect(stat(page, "Points")).toHaveText("0");
    await leapWithMouse(page, WIN);
    await button(page, "Finish the series").click();
    await expect(page.getByRole("dialog", { name: "Ledge: complete!" })).toContainText(
      /900 points.*first record/,
    );
    await expectAccessible(page);
  },
);

test(
  "a level won in one tab takes the other to the next level",
  SLOW,
  async ({ page, context }) => {
    await remember(page, {
      "caper:levels": ["Ledge01", "Ledge02", "Ledge03"].map((name) => ownLevel(name, LEDGE)),
      "caper:course": { mode: "run", id: "own/ledge" },
    });
    await open(page, "caper");
    const other = await context.newPage();
    await open(other, "caper");
    await leapWithMouse(other, WIN);
    await ending(other);
    await other.close();

    await expect(page.getByRole("heading", { level: 1 })).toContainText("Ledge02");
    await expect(stat(page, "Points")).toHaveText("900");
    await open(page, "");
    await expect(page.getByRole("link", { name: "Continue: Caper" })).toBeVisible();
  },
);

test("a level whose key is walled in says so", SLOW, async ({ page }) => {
  const map = formatMap(sketch("11111", "9T181", "11111"));
  await remember(page, {
    "caper:levels": [ownLevel("Locked", map)],
    "caper:course": { mode: "practice", id: "Locked" },
  });
  await open(page, "caper");
  await expect(page.locator(".advice")).toContainText("The key is out of reach.");
});

test("a level whose first fall is fatal says so, and costs no life", SLOW, async ({ page }) => {
  const trap = formatMap(sketch("1T1", "1.1", "161"));
  await remember(page, {
    "caper:levels": [ownLevel("Trap01", trap), ownLevel("Trap02", LEDGE)],
    "caper:course": { mode: "run", id: "own/trap" },
  });
  await open(page, "caper");
  await expect(await ending(page)).toContainText("This level cannot be won.");
  await expect(stat(page, "Lives")).toHaveText("5");
});

test(
  "hints win with up-and-down power but earn no star, and a dead end is pointed out",
  SLOW,
  async ({ page }) => {
    const pit = formatMap(sketch("11111111", "..T....1", ...Array(6).fill("1111...1"), "11111111"));
    await remember(page, {
      "caper:levels": [ownLevel("Pit", pit)],
      "caper:course": { mode: "practice", id: "Pit" },
    });
    await open(page, "caper");
    await leapWithMouse(page, "70:14");
    await expect(page.getByRole("main").getByText("There is no way out from here")).toBeVisible();
    await page.keyboard.press("r");

    await button(page, "Options").click();
    await page.getByRole("radio", { name: "Up and down" }).check();
    await button(page, "Close").click();
    await page.keyboard.press("ArrowUp");
    await expect(page.getByRole("meter")).toHaveAttribute("value", "9");

    await page.keyboard.press("?");
    const sentence = await page
      .getByRole("main")
      .getByText(/left, power \d+\. The way out is 1 leap away/)
      .textContent();
    await expect(page.getByRole("meter")).toHaveAttribute(
      "value",
      sentence.match(/power (\d+)/)[1],
    );
    await page.keyboard.press("Space");
    await expect(await ending(page)).toContainText("Played with help");
    await button(page, "Levels").click();
    await expect(button(page, /^Pit no stars/)).toBeVisible();

    await open(page, "caper/editor");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Delete");
    await open(page, "history");
    await expect(page.locator("option")).toHaveText("Pit · earlier version (1)");
    await open(page, "caper/editor");
    await button(page, "My levels").click();
    await button(page, "Delete Pit").click();
    await open(page, "history");
    await expect(page.locator("option")).toHaveText("Pit · deleted (1)");
  },
);
