import { button, expect, expectAccessible, open, PHONE, SLOW, test } from "./arcade.ts";

const editor = (page) => page.locator(".cm-content");
const outcome = (page) => page.locator(".mission-outcome");

async function run(page, code) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
  await page.keyboard.press("ControlOrMeta+Enter");
}

test("a pupil finishes a mission of each track", async ({ page }) => {
  await open(page, "lab/missions");
  await page.getByRole("link", { name: "Start", exact: true }).click();
  await button(page, "Run").click();
  await expect(outcome(page)).toContainText("Expected:");
  await button(page, "Show the solution").click();
  await button(page, "Put it in the editor").click();
  await button(page, "Run").click();
  await expect(outcome(page)).toContainText("Mission done!");

  await open(page, "lab/missions/tictactoe-click");
  await expect(editor(page)).toContainText("cellAt");
  await run(page, "function cellAt(x, y) { return Math.floor(y / 100) * 3 + Math.floor(x / 100) }");
  await expect(outcome(page)).toContainText("Mission done!");
  await expect(page.locator(".mission-news")).not.toBeEmpty();
  await page.locator(".mission-board .cell-grid > button").last().click();
  await expect(page.locator(".mission-news")).toContainText("→ 8");

  await page.getByRole("link", { name: "Missions", exact: true }).click();
  await expect(page.getByRole("img", { name: "done" })).toHaveCount(2);
});

test(
  "errors are explained, and code outlasts a reload and a second tab",
  SLOW,
  async ({ page }) => {
    await open(page, "lab/missions/tictactoe-click");
    await run(page, "function cellat() {}");
    await expect(outcome(page)).toContainText("The code has no cellAt.");
    await run(page, "function cellAt() {\n  while (true) {}\n}");
    await expect(page.locator(".cm-line[data-problem]")).toHaveText(/while/);
    await run(page, 'function cellAt(x) {\n  console.log("x is", x);\n  return colum;\n}');
    await expect(outcome(page)).toContainText("Nothing is called colum");
    await expect(outcome(page)).toContainText("x is");
    await expectAccessible(page);

    const other = await page.context().newPage();
    await open(other, "lab/missions/tictactoe-click");
    await button(other, "Start over").click();
    await expect(editor(page)).toContainText("const column");
    await page.reload();
    await button(page, "Bring my code back").click();
    await expect(editor(other)).toContainText("x is");

    await open(page, "lab/missions/no-such");
    await expect(page.getByRole("main")).toContainText("“no-such”");
  },
);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the goal, the code and the board are in sight together", SLOW, async ({ page }) => {
    await open(page, "lab/missions/tictactoe-click");
    await button(page, "Go to the code").tap();
    for (const part of [".mission-goal", ".bot-editor", ".mission-stage"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
    await button(page, "Run").tap();
    await button(page, "Hints").tap();
    await expect(page.locator(".mission-hint")).toBeInViewport();
    await expectAccessible(page);
  });
});
