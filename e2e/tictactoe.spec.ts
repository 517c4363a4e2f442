import { announced, ending, expect, gamepad, open, PHONE, stat, test } from "./arcade.ts";

function cell(page, name) {
  return page.getByRole("button", { name: new RegExp(`^${name}`) });
}

function freeCells(page) {
  return page.getByRole("button", { name: /, empty$/ });
}

async function chooseOpponent(page, name) {
  await page.getByRole("button", { name: "Options" }).click();
  await page.getByRole("radio", { name }).check();
  await page.getByRole("button", { name: "Close" }).click();
}

async function playFirstFreeCellsToTheEnd(page, press) {
  const over = page.locator(".ending");
  for (;;) {
    await expect(page.getByText("Your turn").or(over)).toBeVisible();
    if (await over.isVisible()) return;
    await press(freeCells(page).first());
  }
}

test.beforeEach(({ page }) => open(page, "tictactoe"));

test("two people play by mouse, keys and typing, and a click starts the next game", async ({
  page,
}) => {
  await chooseOpponent(page, "Two people");
  await cell(page, "A1").click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await expect(cell(page, "B1, O")).toBeVisible();
  await page.keyboard.type("a2b2A3");

  await expect(await ending(page)).toContainText("X won!");
  await expect(announced(page)).toContainText(/X on A3\..*X won!/);
  await expect(stat(page, "X")).toHaveText("1");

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

test("the unbeatable bot beats careless play, and then moves first", async ({ page }) => {
  await chooseOpponent(page, "Unbeatable");
  await playFirstFreeCellsToTheEnd(page, (free) => free.click());
  await expect(await ending(page)).toContainText("The bot won");

  await page.getByRole("button", { name: "Play again" }).click();
  await expect(page.getByText("Your turn. You are O.")).toBeVisible();
  await expect(freeCells(page)).toHaveCount(8);
});

test("a game survives a reload in the middle of the bot's turn", async ({ page }) => {
  await cell(page, "B2").click();
  await page.reload();
  await expect(cell(page, "B2, X")).toBeVisible();
  await expect(freeCells(page)).toHaveCount(7);
});

test("a gamepad marks cells and reaches the frame's buttons", async ({ page }) => {
  const pad = await gamepad(page);
  await pad.press("up", "left", "A");
  await expect(cell(page, "A1, X")).toBeVisible();

  await pad.press("start", "A");
  await expect(page.getByRole("link", { name: "Continue: Tic-Tac-Toe" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game is played to its end by touch", async ({ page }) => {
    await playFirstFreeCellsToTheEnd(page, (free) => free.tap());
    await expect(await ending(page)).toBeInViewport({ ratio: 1 });
  });
});
