import {
  announced,
  button,
  ending,
  expect,
  expectAccessible,
  finger,
  gamepad,
  open,
  PHONE,
  press,
  SLOW,
  setFrameRate,
  stat,
  test,
  WITH_MOTION,
} from "./arcade.ts";
import { remember } from "./caper.ts";

const STEP_MS = 100;
const COUNTDOWN_MS = 1500;

test.use({ viewport: { width: 740, height: 360 } });

/** On seed 0 the snake starts at row 11, column 6, and the first apple is at row 1, column 17. */
async function openOnSeedZero(page) {
  await page.addInitScript(() => {
    crypto.getRandomValues = (numbers) => numbers.fill(0);
  });
  await open(page, "snake");
  await expectHead(page, 11, 6);
}

/** From here on, time passes only when a test says so. */
async function openWithClockStopped(page, framesPerSecond = 60) {
  await page.clock.install({ time: 0 });
  await setFrameRate(page, framesPerSecond);
  await openOnSeedZero(page);
  await page.clock.pauseAt(3_600_000);
  await runSteps(page, 1);
}

function runSteps(page, count) {
  return page.clock.runFor(count * STEP_MS);
}

/** The first step falls at once. Stopping halfway through it keeps later ones clear of the clock. */
function runFirstStep(page) {
  return runSteps(page, 0.5);
}

function expectHead(page, row, column) {
  const place = new RegExp(`row ${row}, column ${column},`);
  return expect(page.locator(".stage canvas")).toHaveAccessibleName(place);
}

function sign(page) {
  return page.locator(".garden-sign");
}

async function choose(page, ...names) {
  await page.getByRole("button", { name: "Options" }).click();
  for (const name of names) await page.getByLabel(name).check();
}

/** What is drawn in the middle of a cell of the 20×20 board. */
function pixelAt(page, row, column) {
  return page.locator(".stage canvas").evaluate(
    (canvas, place) => {
      const [x, y] = place.map((cells) => ((cells - 0.06) / 20.88) * canvas.width);
      return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
    },
    [column, row],
  );
}

test("keys set a record, a held key leaves the ending be, and its ghost is raced", async ({
  page,
}) => {
  await openWithClockStopped(page);
  await expectHead(page, 11, 6);

  await press(page, "KeyD");
  await runFirstStep(page);
  await runSteps(page, 10);
  await page.keyboard.down("ArrowUp");
  await runSteps(page, 10);
  await expect(stat(page, "Apples")).toHaveText("1");
  await expect(announced(page)).toContainText("1 apple. Apple: 15 down, 11 left.");

  await runSteps(page, 1);
  await page.keyboard.down("Space");
  await page.clock.resume();
  const card = await ending(page);
  await expect(card).toContainText(/You hit the fence.*Your first record!/);
  await expect(stat(page, "Record")).toHaveText("1");

  await page.keyboard.down("ArrowUp");
  await page.keyboard.down("Space");
  await expectAccessible(page);
  await expect(card).toBeVisible();

  await page.keyboard.up("ArrowUp");
  await page.keyboard.up("Space");
  await press(page, "Space");
  await expect(page.getByText("Press an arrow to start.")).toBeVisible();
  await expect(stat(page, "Apples")).toHaveText("0");
  await expect(stat(page, "Record")).toHaveText("1");

  // Only the record's seed can now bring its apple back.
  await page.evaluate(() => {
    crypto.getRandomValues = (numbers) => numbers.fill(7);
  });
  await page.getByRole("button", { name: "Race the ghost" }).click();
  await page.clock.pauseAt(7_200_000);
  await runSteps(page, 1);
  await expect(page.locator(".stage canvas")).toHaveAccessibleName(/Apple: 10 up, 11 right/);
  await press(page, "ArrowDown");
  await runFirstStep(page);
  const [emptyNear, emptyFar] = [await pixelAt(page, 11, 13), await pixelAt(page, 11, 15)];
  await press(page, "ArrowRight");
  await runSteps(page, 7);
  // Only the ghost has gone along this row.
  expect(await pixelAt(page, 11, 13)).not.toEqual(emptyNear);
  expect(await pixelAt(page, 11, 15)).toEqual(emptyFar);

  // The player goes up through the ghost, and comes to no harm.
  await press(page, "ArrowUp");
  await runSteps(page, 6);
  await press(page, "ArrowRight");
  await runSteps(page, 7);
  await expectHead(page, 6, 20);
  await expect(stat(page, "Ghost")).toHaveText("1");
  await expect(stat(page, "Apples")).toHaveText("0");
});

test(
  "the autopilot fills a board, with a take-over on the way, and sets no record",
  SLOW,
  async ({ page }) => {
    await openWithClockStopped(page);
    await choose(page, "10×10");
    await page.getByRole("button", { name: "Close" }).click();
    await page.getByRole("button", { name: "Autopilot" }).click();
    await runFirstStep(page);
    await expect(stat(page, "Steps")).toHaveText("1");

    await press(page, "ArrowRight");
    await page.clock.runFor(COUNTDOWN_MS - STEP_MS);
    await expect(sign(page)).toHaveText("1");
    await expect(stat(page, "Steps")).toHaveText("1");
    await runSteps(page, 2.2);
    await expect(stat(page, "Steps")).toHaveText("2");

    await press(page, "b", "+", "+", "+", "+");
    await page.getByRole("button", { name: "Faster" }).click();
    await expect(page.getByText("Up to 5000 steps a second.")).toBeVisible();
    await page.clock.resume();
    await expect(await ending(page)).toContainText(/The board is full!.*97 apples.*sets no record/);

    await press(page, "Space");
    await expect(stat(page, "Record")).toHaveText("–");
  },
);

test("ten steps take a second on a slow screen too", SLOW, async ({ page }) => {
  await openWithClockStopped(page, 30);
  await press(page, "ArrowRight");
  await runSteps(page, 10.8);
  await expectHead(page, 11, 17);
});

test("a mouse alone steers", SLOW, async ({ page }) => {
  await openWithClockStopped(page);
  const board = await page.locator(".stage canvas").boundingBox();
  await page.mouse.click(board.x + board.width * 0.9, board.y + board.height * 0.2);
  await runFirstStep(page);
  await expectHead(page, 10, 6);

  await page.mouse.click(board.x + board.width * 0.1, board.y + board.height * 0.2);
  await runSteps(page, 2);
  await expectHead(page, 10, 4);
});

test("a gamepad steers to an ending and plays again", SLOW, async ({ page }) => {
  await openOnSeedZero(page);
  const pad = await gamepad(page);
  await pad.press("down");
  await ending(page);
  await expectHead(page, 20, 6);

  await pad.press("A");
  await expectHead(page, 11, 6);
});

test("a blur or a dialog pauses, and play goes on after a countdown", SLOW, async ({ page }) => {
  await openWithClockStopped(page);
  await press(page, "ArrowRight");
  await runFirstStep(page);

  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await runSteps(page, 30);
  await expect(sign(page)).toHaveText("Paused");

  await press(page, "KeyP");
  await expect(sign(page)).toHaveText("3");
  await page.getByRole("button", { name: "How to play" }).click();
  await runSteps(page, 30);
  await page.getByRole("button", { name: "Close" }).click();
  await expect(sign(page)).toHaveText("Paused");

  await press(page, "ArrowUp", "ArrowDown");
  await page.clock.runFor(COUNTDOWN_MS - STEP_MS);
  await expect(sign(page)).toHaveText("1");
  await expectHead(page, 11, 7);
  await runSteps(page, 2.2);
  await expectHead(page, 12, 7);
});

test(
  "a reload comes back paused, options spare the game, and each speed has its record",
  SLOW,
  async ({ page }) => {
    await openWithClockStopped(page);
    await press(page, "ArrowUp");
    await runFirstStep(page);
    await runSteps(page, 9);
    await press(page, "ArrowRight");
    await runSteps(page, 12);

    await page.reload();
    await page.clock.resume();
    await expect(sign(page)).toHaveText("Paused");
    await expectAccessible(page);
    await expectHead(page, 1, 18);

    await choose(page, "Snail");
    await expectHead(page, 1, 18);
    await page.getByRole("button", { name: "Drop it and start the new one" }).click();
    await expect(stat(page, "Record")).toHaveText("–");
    await page.getByLabel("Normal").check();
    await expectHead(page, 11, 6);
    await expect(stat(page, "Record")).toHaveText("1");
  },
);

test("nothing is redrawn while the game waits, is paused or is over", SLOW, async ({ page }) => {
  await page.emulateMedia(WITH_MOTION);
  await openWithClockStopped(page);
  await page.evaluate(() => {
    const context = document.querySelector("canvas").getContext("2d");
    context.clearRect = () => window.redraws++;
  });
  async function redrawsOnceSettled(settleMs) {
    await page.clock.runFor(settleMs);
    await page.evaluate(() => Object.assign(window, { redraws: 0 }));
    await runSteps(page, 3);
    return page.evaluate(() => window.redraws);
  }

  expect(await redrawsOnceSettled(20 * STEP_MS)).toBe(0);
  await press(page, "ArrowUp");
  expect(await redrawsOnceSettled(0)).toBeGreaterThan(0);
  await press(page, "Space");
  expect(await redrawsOnceSettled(STEP_MS)).toBe(0);
  await press(page, "Space");
  expect(await redrawsOnceSettled(COUNTDOWN_MS + 20 * STEP_MS)).toBe(0);
  await expect(page.locator(".ending")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  /** Whoever has chosen before keeps their board on a phone. */
  const USUAL_BOARD = { "options:snake": { side: 20 } };

  test(
    "the first game fills the screen, and a swipe from a button steers",
    SLOW,
    async ({ page }) => {
      const screen = { width: 390, height: 844 };
      await page.setViewportSize(screen);
      await open(page, "snake");
      await expect(page.getByRole("heading", { level: 1 })).toContainText("12×18 · Fenced · Easy");
      const board = await page.locator(".garden-board").boundingBox();
      expect(board.height).toBeGreaterThan(0.6 * screen.height);

      const pilot = await button(page, "Autopilot").boundingBox();
      const from = { x: pilot.x + pilot.width / 2, y: pilot.y + pilot.height / 2 };
      const touch = await finger(page);
      await touch.down(from);
      await touch.move({ ...from, y: from.y - 60 });
      await touch.up();
      await expect(await ending(page)).toContainText("You hit the fence");
      await expectHead(page, 1, 4);
    },
  );

  test(
    "a returning player keeps their board, and is offered the tall one",
    SLOW,
    async ({ page }) => {
      await remember(page, USUAL_BOARD);
      await page.setViewportSize({ width: 390, height: 844 });
      await open(page, "snake");
      const title = page.getByRole("heading", { level: 1 });
      await expect(title).toContainText("20×20");
      await button(page, "Try the tall board").tap();
      await expect(title).toContainText("12×18 · Fenced · Normal");
      await expect(page.getByText("Swipe to start.")).toBeVisible();
      await expect(button(page, "Try the tall board")).toHaveCount(0);
    },
  );

  test("swipes off the board chain without lifting, to an ending", SLOW, async ({ page }) => {
    await remember(page, USUAL_BOARD);
    await openWithClockStopped(page);
    const touch = await finger(page);
    await touch.down({ x: 60, y: 520 });
    await touch.cancel();
    await runSteps(page, 3);
    await expectHead(page, 11, 6);

    // The browser hands over a finger's move with its next frame, so each is waited for.
    async function slideTo(point) {
      const moved = await page.evaluateHandle(() => ({
        done: new Promise((resolve) => addEventListener("pointermove", resolve, { once: true })),
      }));
      await touch.move(point);
      await moved.evaluate(({ done }) => done.then(() => true));
    }

    await touch.down({ x: 60, y: 520 });
    await slideTo({ x: 62, y: 480 });
    await runFirstStep(page);
    await runSteps(page, 9);
    await slideTo({ x: 110, y: 478 });
    await runSteps(page, 16);
    await touch.up();

    await page.clock.resume();
    await expect(await ending(page)).toContainText("You ate 1 apple.");
    await page.getByRole("button", { name: "Play again" }).tap();
    await expect(page.getByText("Swipe to start.")).toBeVisible();
  });

  test(
    "the pad steers a slow snake over a joined edge, and is remembered",
    SLOW,
    async ({ page }) => {
      await remember(page, USUAL_BOARD);
      await openWithClockStopped(page);
      await choose(page, "10×10", "No fence", "Snail", "Arrows on the screen");
      await page.reload();

      await page.getByRole("button", { name: "Go up" }).tap();
      await page.getByRole("button", { name: "Go left" }).tap();
      await runSteps(page, 12);
      await expectHead(page, 5, 10);

      const left = await page.getByRole("button", { name: "Go left" }).boundingBox();
      expect(Math.min(left.width, left.height)).toBeGreaterThanOrEqual(44);
      expect(left.y + left.height).toBeLessThanOrEqual(PHONE.viewport.height);
    },
  );
});
