/** What holds on every screen. */
import { games } from "../src/games/registry.ts";
import { expect, expectAccessible, open, SLOW, setFrameRate, test, WITH_MOTION } from "./arcade.ts";

const SIZES = [
  { width: 360, height: 640 },
  { width: 740, height: 360 },
  { width: 1280, height: 720 },
];

async function expectAccessibleInBothThemes(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const theme = colorScheme === "dark" ? "chalkboard" : "paper";
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    await expectAccessible(page);
  }
}

/** Controls outside the board that are too small for a finger, off the screen, or covered. */
function awkwardControls(page) {
  return page.locator(":is(button, .button):not(.stage *)").evaluateAll((controls) => {
    const shown = controls.filter((control) => control.getBoundingClientRect().width > 0);
    if (shown.length === 0) return ["The screen shows no control at all."];

    return shown
      .filter((control) => {
        const { x, y, width, height, right, bottom } = control.getBoundingClientRect();
        const fits = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
        const onTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        return !(fits && onTop && width >= 43.5 && height >= 43.5);
      })
      .map((control) => control.ariaLabel ?? control.textContent);
  });
}

for (const route of ["", "nowhere", "daily", "history", "caper/editor", ...Object.keys(games)]) {
  test(`#/${route} is accessible in both themes`, SLOW, async ({ page }) => {
    await page.setViewportSize(SIZES[0]);
    await open(page, route);
    await expectAccessibleInBothThemes(page);
  });
}

test("the dialogs and an ending are accessible in both themes", SLOW, async ({ page }) => {
  await page.emulateMedia(WITH_MOTION);
  await open(page, "tictactoe");
  await page.getByRole("button", { name: "How to play" }).click();
  await expectAccessibleInBothThemes(page);
  for (const [name, route] of [
    ["Under the hood", "tictactoe"],
    ["Write a bot", "tictactoe/bot"],
  ]) {
    await expect(page.getByRole("link", { name })).toHaveAttribute("href", `#/lab/${route}`);
  }
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Options" }).click();
  await page.getByRole("radio", { name: "Two people" }).check();
  await expectAccessibleInBothThemes(page);
  await page.getByRole("button", { name: "Close" }).click();

  await page.keyboard.type("a1b1a2b2a3");
  await expect(page.getByRole("heading", { name: "X won!" })).toBeVisible();
  await expectAccessibleInBothThemes(page);
});

test.describe("in Portuguese", () => {
  test.use({ locale: "pt-BR" });

  for (const route of ["", "caper/editor", ...Object.keys(games)]) {
    test(`#/${route} fits every size without scrolling`, SLOW, async ({ page }) => {
      await open(page, route);
      await expect(page.locator(route === "" ? ".game-card" : ".stage").first()).toBeVisible();
      for (const size of SIZES) {
        await page.setViewportSize(size);
        await expect.poll(() => awkwardControls(page)).toEqual([]);
        const { scrollWidth, scrollHeight } = await page.evaluate(() => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          return { scrollWidth, scrollHeight };
        });
        expect({ width: scrollWidth, height: scrollHeight }).toEqual(size);
        if (route === "") await expect(page.locator('[href="#/lab"]')).toHaveText("Laboratório");
      }
    });
  }
});

test.describe("with motion", () => {
  // Frames are drawn in software, so they are coarse and few.
  test.use({ ...WITH_MOTION, viewport: SIZES[1], deviceScaleFactor: 0.5 });

  for (const route of Object.keys(games)) {
    test(`#/${route} stops drawing while the player is idle`, SLOW, async ({ page }) => {
      await page.clock.install();
      await setFrameRate(page, 10);
      await open(page, route);
      await expect(page.locator(".stage")).toBeVisible();
      await page.evaluate(() => {
        const request = requestAnimationFrame;
        window.framesAsked = 0;
        window.requestAnimationFrame = (callback) => {
          window.framesAsked++;
          return request(callback);
        };
      });

      async function framesInOneSecond() {
        const before = await page.evaluate(() => window.framesAsked);
        await page.clock.runFor(1000);
        return (await page.evaluate(() => window.framesAsked)) - before;
      }
      await expect.poll(framesInOneSecond, { intervals: [0], timeout: 90_000 }).toBe(0);
      expect(await framesInOneSecond()).toBe(0);
    });
  }
});
