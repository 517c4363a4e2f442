import { program } from "../src/web/games/tictactoe/missions/program.ts";
import { wholeProgram } from "../src/web/play/missions/program.ts";
import { button, expect, expectAccessible, open, SLOW, test } from "./arcade.ts";

const TWISTED = wholeProgram(program, "en").replace(
  "game = { xs: 0, os: 0, result: null }",
  "game = { xs: 1 + 2, os: 8 + 16, result: null }",
);

async function expectWinAtOnce(page) {
  await expect(page.locator(".mission-board")).toBeFocused();
  const cells = page.locator(".mission-cells");
  const { width } = await cells.boundingBox();
  await cells.click({ position: { x: width * 0.85, y: width * 0.15 } });
  await expect(page.locator(".mission-news")).toContainText("X won!");
}

function storedKeys(page) {
  return page.evaluate(() => Object.keys(localStorage).join());
}

test("a twist is made, kept, sent, and played by a friend", SLOW, async ({ page, browser }) => {
  await open(page, "lab/missions");
  await page.getByRole("link", { name: "Make it yours" }).first().click();
  await page.getByRole("textbox", { name: "Your game's code" }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(TWISTED);
  await button(page, "Rename").click();
  await page.getByLabel("The game's name").fill("Head <start>");
  await page.getByLabel("Your name").fill("Ana");
  await button(page, "Done").click();

  await page.reload();
  await button(page, "Play large").click();
  await expectWinAtOnce(page);
  await page.goBack();
  await expectAccessible(page);
  await button(page, "Share").click();
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();

  const friend = await (await browser.newContext()).newPage();
  await open(friend, "");
  await button(friend, "Link or code").click();
  await friend.getByRole("dialog").getByRole("textbox").fill(`Try this: ${link}`);
  await friend.keyboard.press("Enter");
  await expect(friend.getByRole("heading", { name: "Head <start>" })).toBeVisible();
  await expect(friend.getByText("Ana's own version")).toBeVisible();
  await expect(friend.locator("iframe")).toHaveCount(0);
  await button(friend, "Play").click();
  await expectWinAtOnce(friend);
  expect(await storedKeys(friend)).not.toMatch(/records|history|unfiled|lab:games/);

  await button(friend, "Keep a copy and see the code").click();
  await expect(friend.locator(".kept-open")).toContainText("Head <start> (by Ana)");
  await button(friend, "Run").click();
  await expectWinAtOnce(friend);
  await friend.context().close();
});
