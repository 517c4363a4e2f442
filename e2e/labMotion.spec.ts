/** Cobrinha and Caper under the hood. */
import { button, expect, expectAccessible, open, SLOW, test } from "./arcade.ts";

test.use({ viewport: { width: 360, height: 640 } });

function topic(page, name) {
  return page.getByRole("region", { name });
}

/** The page fits a phone, its keys still scroll it, and it has kept nothing. */
async function expectPlainPage(page) {
  await page.getByRole("heading", { level: 1 }).click();
  await page.keyboard.press("Space");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(300);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await expectAccessible(page);
}

test(
  "Cobrinha's lesson follows the calls, builds a tour and races the bots",
  SLOW,
  async ({ page }) => {
    await open(page, "lab/snake");

    const calls = topic(page, "A snake is a linked list");
    await calls.getByRole("slider").fill("10");
    await button(calls, "Next").click();
    await expect(calls.getByRole("status")).toContainText("It makes a new part, Body2");
    await expect(calls.locator(".call-stack li")).toHaveText([
      /^Head.*waits/,
      /^Body1/,
      /^Tail.*returns/,
    ]);

    const steering = topic(page, "Now you steer");
    await button(steering, "Go up").click();
    await page.keyboard.press("ArrowUp");
    await expect(steering.getByRole("listitem")).toHaveText([
      "Head10",
      "Body118",
      "Body226",
      "Tail25",
    ]);
    for (const key of ["ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
    await expect(steering.getByRole("status")).toHaveText("You hit the fence.");

    const gates = topic(page, "A path with no dead end");
    await button(gates, "Do it like the bot").click();
    await expect(gates.getByRole("status")).toContainText("A tour of all 36 cells! Your 8 gates");
    await gates.getByRole("button", { pressed: false, name: "Gate" }).first().click();
    await expect(gates.getByRole("status")).toContainText("2 loops. The open gates make a ring");

    const race = topic(page, "Safe, and then quick");
    await button(race, "Next apple").click();
    await expect(race.getByRole("status")).toContainText("Master: 6 apples");
    await race.getByRole("slider").press("End");
    await expect(race.locator("strong")).toHaveText([
      /Trapped/,
      /33 apples.*full/,
      /33 apples.*full/,
    ]);

    await expectPlainPage(page);
  },
);

test(
  "Caper's lesson edits a level, judges leaps, and solves the level as edited",
  SLOW,
  async ({ page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await open(page, "lab/caper");

    const ring = topic(page, "A ring, and who is listening");
    await ring.getByRole("slider", { name: "Angle" }).fill("10");
    await ring.getByRole("slider", { name: "Power" }).fill("3");
    await expect(ring.getByRole("status")).toContainText("DEFEAT");
    await expect(ring.locator(".defeat[data-judge]")).toBeVisible();
    await expect(ring.getByRole("row").last()).toContainText(/fell.*−1 life/);
    await button(ring, "Score").click();
    await expect(ring.getByRole("row").last()).not.toContainText("life");

    const layers = topic(page, "Five coats of paint");
    await expect(layers.locator("canvas").first()).toBeVisible();
    await layers.getByRole("checkbox", { name: "Blocks" }).uncheck();
    await expect(layers.locator("canvas").first()).toBeHidden();

    const solver = topic(page, "A solver that tries everything");
    await expect(solver.getByRole("status")).toContainText("40 new places");
    await solver.getByRole("slider").press("End");
    await expect(solver.getByRole("status")).toContainText("par is 5");

    // A bomb under the start, typed over the stone there.
    await page.locator('[aria-label^="C12, Empty, start"]').click();
    await expect(page.getByText("no solid block or bomb can go in")).toBeVisible();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("6");
    await expect(solver.getByRole("status")).toContainText("does not survive its first fall");
    const behaviours = topic(page, "One behaviour for each code");
    await expect(behaviours.getByRole("status")).toContainText("6 cells, one object");
    await behaviours.getByRole("radio", { name: "Key" }).check();
    await expect(behaviours.locator("mark").last()).toContainText(
      'remove("unlocked"); openDoors()',
    );

    await expectPlainPage(page);
  },
);
