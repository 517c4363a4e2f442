import { button, expect, expectAccessible, open, SLOW, test } from "./arcade.ts";

const editor = (page) => page.locator(".cm-content");
const openBot = (page) => page.locator(".kept-bar .kept-open");
const listed = (page) => page.locator(".kept-group .kept-open b");

async function write(page, code) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

async function name(page, botName, author) {
  await page.getByLabel("The bot's name").fill(botName);
  await page.getByLabel("Your name").fill(author);
  await page.keyboard.press("Enter");
  await expect(openBot(page)).toHaveText(`${botName} by ${author}`);
}

test(
  "two pupils share a computer, and a fault is charged to its bot",
  SLOW,
  async ({ page, context }) => {
    const faulty = '\nexport default () => { throw new Error("oops"); };';
    await open(page, "lab/tictactoe/bot");
    await write(page, faulty);
    await button(page, "Rename").click();
    await name(page, "<b>Zig</b>", "Ana");

    const next = await context.newPage();
    await open(next, "lab/tictactoe/bot");
    await expect(next.getByText("This bot is by Ana. Is that you?")).toBeVisible();
    await write(next, "// a stray key");
    await expect(editor(next)).toContainText("oops");
    await expectAccessible(next);
    await button(next, "No, start my own").click();
    await expect(next.getByLabel("Your name")).toHaveValue("");
    await name(next, "Zag", "Rui");
    await write(next, "export default (view) => view.legal[0];");

    await button(next, "Watch").click();
    await next.getByLabel("Against").selectOption("<b>Zig</b> (by Ana)");
    await expect(next.locator(".bot-problem")).toContainText(/<b>Zig<\/b> \(by Ana\).*line 2/i);
    await expect(next.locator(".replay-result")).toContainText("(by Ana) forfeited");
    await expect(next.locator(".cm-line[data-problem]")).toHaveCount(0);
    await button(next, "Take it on").click();
    await next.getByLabel("Against").selectOption("<b>Zig</b> (by Ana)");
    await button(next, "Start").click();
    await button(next, "B2, empty").click();
    await expect(next.getByText(/<b>Zig<\/b> \(by Ana\).*line 2/i).first()).toBeVisible();

    await write(page, "x");
    await page.reload();
    await expect(openBot(page)).toContainText("Ana");
    await button(page, "Earlier versions").click();
    await button(page, "Restore").click();
    await expect(editor(page)).toContainText("oops");

    await openBot(page).click();
    await expectAccessible(page);
    await button(page, "Delete").first().click();
    await expect(listed(page)).toHaveText(["<b>Zig</b>"]);
    await button(page, "Bring back").click();
    await expect(listed(page)).toHaveText(["Zag", "<b>Zig</b>"]);
    await page.getByRole("dialog").getByRole("button", { name: "New bot" }).click();
    await name(page, "Third", "Ana");
  },
);

test("a bot's link opens as one copy, which runs only on a press", SLOW, async ({ page }) => {
  await open(page, "lab/snake/bot");
  await write(page, 'export default () => "U";');
  await button(page, "Share").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  await open(page, "");
  await button(page, "Link or code").click();
  await page.getByRole("textbox").fill(`Try this: ${link}.`);
  await page.keyboard.press("Enter");
  await expect(openBot(page)).toContainText("Bot 2");
  await page.reload();
  await page.goBack();
  await expect(button(page, "Link or code")).toBeVisible();
  await page.goto(link);
  await openBot(page).click();
  await expect(listed(page)).toHaveText(["Bot 1", "Bot 2"]);
  await expect(page.locator("iframe")).toHaveCount(0);
});
