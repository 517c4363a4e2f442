import {
  announced,
  ending,
  expect,
  expectAccessible,
  gamepad,
  open,
  PHONE,
  SLOW,
  stat,
  test,
  WITH_MOTION,
} from "./arcade.ts";

function cell(page, name) {
  return page.getByRole("button", { name: new RegExp(`^${name}`) });
}

function freeCells(page) {
  return page.getByRole("button", { name: /, empty/ });
}

async function chooseOpponent(page, name) {
  await page.getByRole("button", { name: "Options" }).click();
  await page.getByRole("radio", { name }).check();
  await page.getByRole("button", { name: "Close" }).click();
}

async function playToTheEnd(page, move) {
  const over = page.locator(".ending");
  for (;;) {
    await expect(page.getByText("Your turn").or(over)).toBeVisible();
    if (await over.isVisible()) return;
    await move();
  }
}

test.beforeEach(({ page }) => open(page, "tictactoe"));

test("two people play by mouse, keys and typing, and a click starts the next game", async ({
  page,
}) => {
  await page.emulateMedia(WITH_MOTION);
  await chooseOpponent(page, "Two people");
  await cell(page, "A1").click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await expect(cell(page, "B1, O")).toBeVisible();
  await page.keyboard.type("a2b2A3");

  await expect(await ending(page)).toContainText("X won!");
  await expect(announced(page)).toContainText(/X on A3\..*X won!/);
  await expect(stat(page, "Player 1: X")).toHaveText("1");

  await cell(page, "C3").click();
  await expect(freeCells(page)).toHaveCount(9);
});

test("a key held from the game does not dismiss the ending, and a new press does", async ({
  page,
}) => {
  await chooseOpponent(page, "Two people");
  await page.keyboard.type("a1b1a2b2");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.down("Enter");
  const card = await ending(page);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(card).toBeVisible();

  await page.keyboard.press("k");
  await expect(freeCells(page)).toHaveCount(9);
});

test("a click on a grid line goes to the nearest cell, and one outside does nothing", async ({
  page,
}) => {
  await chooseOpponent(page, "Two people");
  const { x, y, width, height } = await cell(page, "A1").boundingBox();
  await page.mouse.click(x - 12, y + height / 2);
  await expect(freeCells(page)).toHaveCount(9);
  await page.mouse.click(x + width + 1, y + height / 2);
  await expect(cell(page, "A2, X")).toBeVisible();
});

test(
  "the master beats careless play, the review finds the slip, and the hints then draw",
  SLOW,
  async ({ page }) => {
    await page.emulateMedia(WITH_MOTION);
    await chooseOpponent(page, "Master");
    await playToTheEnd(page, () => freeCells(page).first().click());
    await expect(await ending(page)).toContainText("The bot won");

    await page.getByRole("button", { name: "Review" }).click();
    await expect(cell(page, "B1")).toHaveAccessibleName(
      "B1, empty, loses in 1 move, the move that lost",
    );
    await expect(cell(page, "C1")).toHaveAccessibleName("C1, empty, draws");
    await expectAccessible(page);

    await playToTheEnd(page, async () => {
      await page.keyboard.press("?");
      await page.getByRole("button", { name: /the hint$/ }).click();
    });
    await expect(announced(page)).toContainText("not tallied");
    await expect(stat(page, "Bot")).toHaveText("1");

    await page.getByRole("button", { name: "Play again" }).click();
    await expect(page.getByText("Your turn. You are O.")).toBeVisible();
  },
);

test("undo drops the reply that the bot is making, and redo brings both back after a reload", async ({
  page,
}) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await cell(page, "A1").click();
  await page.getByRole("button", { name: "Undo" }).click();
  await page.clock.resume();
  await cell(page, "C3").click();
  await expect(freeCells(page)).toHaveCount(7);
  await expect(page.getByRole("button", { name: /^.., X/ })).toHaveAccessibleName("C3, X");

  const reply = await page
    .getByRole("button", { name: /, O, last move/ })
    .getAttribute("aria-label");
  await page.keyboard.press("Control+z");
  await expect(freeCells(page)).toHaveCount(9);
  await page.reload();
  await expect(page.getByRole("button", { name: "Redo" })).toBeEnabled();
  await page.keyboard.press("Control+y");
  await expect(page.getByRole("button", { name: reply })).toBeVisible();
});

test(
  "a custom board waits for the next game, and takes two-digit columns",
  SLOW,
  async ({ page }) => {
    await page.keyboard.type("b2");
    await page.getByRole("button", { name: "Options" }).click();
    await page.getByRole("radio", { name: "Custom" }).check();
    await page.getByRole("slider", { name: /^Columns/ }).fill("12");
    await page.getByRole("radio", { name: "Two people" }).check();
    await expect(page.locator(".cell-grid button")).toHaveCount(9);

    await page.locator(".next-game button").click();
    await page.getByRole("button", { name: "Close" }).click();
    await page.keyboard.type("d12a1");
    await page.keyboard.press("Enter");
    await expect(cell(page, "D12, X")).toBeVisible();
    await expect(cell(page, "A1, O")).toBeVisible();
  },
);

test("a game survives a reload in the middle of the bot's turn", SLOW, async ({ page }) => {
  await cell(page, "B2").click();
  await page.reload();
  await expect(cell(page, "B2, X")).toBeVisible();
  await expect(freeCells(page)).toHaveCount(7);
});

test("a gamepad marks cells and reaches the frame's buttons", SLOW, async ({ page }) => {
  const pad = await gamepad(page);
  await pad.press("up", "left", "A");
  await expect(cell(page, "A1, X")).toBeVisible();

  await pad.press("start", "A");
  await expect(page.getByRole("link", { name: "Continue: Tic-Tac-Toe" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game is played to its end by touch", async ({ page }) => {
    await playToTheEnd(page, () => freeCells(page).first().tap());
    await expect(await ending(page)).toBeInViewport({ ratio: 1 });
  });

  test(
    "on 15×15 a touch aims and a large button confirms, and the coach owns up",
    SLOW,
    async ({ page }) => {
      await chooseOpponent(page, "15×15");
      await cell(page, "G7,").tap();
      await expect(cell(page, "G7, empty")).toBeVisible();
      await page.getByRole("button", { name: "Mark X on G7" }).tap();
      await expect(cell(page, "G7, X")).toBeVisible();

      await page.getByRole("button", { name: "Coach" }).tap();
      await expect(page.getByText("The coach has proved nothing")).toBeInViewport({ ratio: 1 });
    },
  );
});
