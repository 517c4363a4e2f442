import { readFileSync } from "node:fs";
import {
  announced,
  ending,
  expect,
  expectAccessible,
  finger,
  gamepad,
  PHONE,
  SLOW,
  setFrameRate,
  stat,
  test,
  WITH_MOTION,
} from "./arcade.ts";
import { leapWithMouse, practise, pulled } from "./caper.ts";

const WINNING_LEAPS = JSON.parse(readFileSync("src/games/samples/caper.json", "utf8")).moves.split(
  ",",
);
const INTO_A_BOMB = ["-65:16", "-55:5"];

const power = (page) => page.getByRole("meter", { name: "Power" });
const sheet = (page) => page.getByRole("img", { name: /^A sheet/ });

async function openWithClockStopped(page) {
  await page.clock.install({ time: 0 });
  await practise(page, "Medio03");
  await page.clock.pauseAt(3_600_000);
}

// A flight redraws the whole sheet, in software, for every frame.
test.use({ deviceScaleFactor: 0.5 });
test.beforeEach(({ context }) => setFrameRate(context, 15));

test("the reference level is won by mouse, and sets a record", async ({ page }) => {
  await page.emulateMedia(WITH_MOTION);
  await practise(page, "Medio03");
  await leapWithMouse(page, ...WINNING_LEAPS);

  await expect(await ending(page)).toContainText(
    "The Traço got out in 8 leaps. Your first record!",
  );
  await expect(stat(page, "Record")).toHaveText("8");
  await expect(announced(page)).toContainText("Landed on a spring.");
  await expectAccessible(page);

  await expect(page.getByRole("img", { name: /^3 stars/ })).toBeVisible();
  await page.keyboard.press("r");
  await expect(stat(page, "Leaps")).toHaveText("0");
  await expect(sheet(page)).toHaveAccessibleName(/column 19, row 3/);
});

test("a bomb ends the game, with no record", SLOW, async ({ page }) => {
  await page.emulateMedia(WITH_MOTION);
  await practise(page, "Medio03");
  await leapWithMouse(page, ...INTO_A_BOMB);

  await expect(await ending(page)).toContainText("The Traço touched a bomb.");
  await expect(stat(page, "Record")).toHaveText("–");
});

test("arrows aim, and the meter rises and falls while Space is held", SLOW, async ({ page }) => {
  await openWithClockStopped(page);
  for (let notch = 0; notch < 13; notch++) await page.keyboard.press("ArrowLeft");
  await expect(announced(page)).toContainText("65° left");

  await page.keyboard.down("Space");
  await page.clock.runFor(1350);
  await expect(power(page)).toHaveAttribute("value", "16");
  await page.clock.runFor(540);
  await expect(power(page)).toHaveAttribute("value", "10");

  await page.keyboard.up("Space");
  await page.clock.runFor(1500);
  await expect(stat(page, "Leaps")).toHaveText("1");
  await expect(announced(page)).toContainText("Landed on stone. The Traço is at column 17, row 3.");
});

test("a tap skips a flight without starting another", SLOW, async ({ page }) => {
  await page.emulateMedia(WITH_MOTION);
  await openWithClockStopped(page);
  await leapWithMouse(page, WINNING_LEAPS[0]);
  await page.keyboard.press("Space");

  await expect(announced(page)).toContainText("Landed on stone.");
  await expect(stat(page, "Leaps")).toHaveText("1");
});

test(
  "Escape or a lost focus drops the charge, and a gamepad aims and leaps",
  SLOW,
  async ({ page }) => {
    await practise(page, "Medio03");
    const interruptions = [
      () => page.keyboard.press("Escape"),
      () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    ];
    for (const interrupt of interruptions) {
      await page.keyboard.down("Space");
      await expect(power(page)).not.toHaveAttribute("value", "0");
      await interrupt();
      await page.keyboard.up("Space");

      await expect(power(page)).toHaveAttribute("value", "0");
      await expect(stat(page, "Leaps")).toHaveText("0");
    }

    const pad = await gamepad(page);
    await pad.press("left", "A");

    await expect(announced(page)).toContainText("5° left");
    await expect(stat(page, "Leaps")).toHaveText("1");
  },
);

test("a game survives a reload, until it is restarted", SLOW, async ({ page }) => {
  await practise(page, "Medio03");
  await leapWithMouse(page, ...WINNING_LEAPS.slice(0, 4));
  await page.reload();
  await expect(stat(page, "Leaps")).toHaveText("4");
  await expect(sheet(page)).toHaveAccessibleName(/column 7, row 7/);

  await page.getByRole("button", { name: "Restart" }).click();
  await page.reload();
  await expect(stat(page, "Leaps")).toHaveText("0");
});

test("the fuses flicker, but not with reduced motion", SLOW, async ({ page }) => {
  await page.emulateMedia(WITH_MOTION);
  await openWithClockStopped(page);
  await page.keyboard.press("ArrowLeft");
  async function pictureAfter(milliseconds) {
    await page.clock.runFor(milliseconds);
    return sheet(page).evaluate((canvas) => canvas.toDataURL());
  }
  const isStill = async () => (await pictureAfter(500)) === (await pictureAfter(100));

  expect(await isStill()).toBe(false);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator("html")).toHaveAttribute("data-motion", "reduced");
  expect(await isStill()).toBe(true);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  const thumb = { x: 180, y: 400 };

  test("the reference level is won by slingshot", SLOW, async ({ page }) => {
    await practise(page, "Medio03");
    const touch = await finger(page);
    for (const move of WINNING_LEAPS) {
      await touch.down(thumb);
      await touch.move(pulled(thumb, move));
      await touch.up();
    }
    await expect(await ending(page)).toContainText("Off the page!");
  });

  test("a cancelled touch, or one that goes back, is no leap", SLOW, async ({ page }) => {
    await practise(page, "Medio03");
    const touch = await finger(page);
    for (const callOff of [touch.cancel, () => touch.move(thumb).then(touch.up)]) {
      await touch.down(thumb);
      await touch.move(pulled(thumb, "-40:9"));
      await expect(power(page)).toHaveAttribute("value", "9");
      await callOff();

      await expect(power(page)).toHaveAttribute("value", "0");
      await expect(stat(page, "Leaps")).toHaveText("0");
    }
  });
});
