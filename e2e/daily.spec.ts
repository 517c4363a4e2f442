import { daily } from "../src/games/battleship/daily.ts";
import { hiddenFleet } from "../src/games/battleship/rules.ts";
import { CELL_NAMES } from "../src/games/battleship/sea.ts";
import { button, ending, expect, expectAccessible, open, SLOW, stat, test } from "./arcade.ts";
import { remember } from "./caper.ts";

test.use({ timezoneId: "America/Sao_Paulo", permissions: ["clipboard-read", "clipboard-write"] });

const link = (page, name) => page.getByRole("link", { name, exact: true });

/** The cells that are left to hit on a day. */
function shipCellsOf(day) {
  const { setup, seed, opening } = daily.puzzleOf(day);
  const cells = hiddenFleet(setup, seed).flatMap((ship) => ship.cells);
  return cells.map((cell) => CELL_NAMES[cell]).filter((name) => !opening.includes(name));
}

async function fire(page, name) {
  await page.locator(`.main-sea [aria-label^="${name}"]`).click();
  await expect(page.locator(`.main-sea [aria-label^="${name}"]`)).toHaveAccessibleName(/hit|sunk/);
}

test(
  "a first try outlasts a restart, a reload and midnight, and is told in a chat and the history",
  SLOW,
  async ({ page }) => {
    await remember(page, { "battleship:look": { flat: true } });
    await page.clock.setFixedTime(new Date("2026-12-29T23:59:00-03:00"));
    const [first, ...rest] = shipCellsOf(1);

    await open(page, "");
    await page.getByRole("link", { name: "Today's puzzles" }).click();
    await expect(link(page, "December 28")).toBeVisible();
    await expect(link(page, "December 30")).toHaveCount(0);
    await link(page, "Play: Battleship").click();
    await expect(page.getByText("This try counts")).toBeVisible();
    await fire(page, first);

    await page.clock.setFixedTime(new Date("2026-12-30T00:01:00-03:00"));
    await page.goBack();
    await expect(page.getByRole("heading", { name: "Wednesday, December 30" })).toBeVisible();
    await link(page, "December 29").click();
    await link(page, "Continue: Battleship").click();
    await page.reload();
    for (const name of rest) await fire(page, name);

    const result = `${rest.length + 1} shots`;
    await expect(await ending(page)).toContainText(result);
    await expect(page.locator(".daily-task small")).toHaveText("Finished");
    await expectAccessible(page);
    await button(page, "Next puzzle").click();

    await expect(page.getByText("Make a line of 5 in 3 moves")).toBeVisible();
    await expect(button(page, "See answer")).toHaveCount(0);
    await page.keyboard.type("a1");
    await button(page, "Restart").click();
    await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
    await expect(await ending(page)).toContainText("Not this time");
    await button(page, "Practise").click();
    await expect(page.getByText("Practice", { exact: true })).toBeVisible();
    await button(page, "See answer").click();
    await expect(await ending(page)).toContainText("That's how!");

    await link(page, "All puzzles").first().click();
    await button(page, "Copy").click();
    await expect(page.getByText("Copied!")).toBeVisible();
    const pasted = await page.evaluate(() => navigator.clipboard.readText());
    expect(pasted).toContain(`⭐ Battleship: ${result}`);
    expect(pasted).toContain("❌ Tic-Tac-Toe");
    await expectAccessible(page);

    await open(page, "daily/2026-12-31");
    await expect(page.getByRole("heading", { name: "No peeking!" })).toBeVisible();
    await open(page, "history");
    await page.getByRole("radio", { name: "Battleship" }).check();
    await expect(page.getByRole("link", { name: `Solved · ${result}` })).toContainText("Dec 29");
  },
);

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("one touch only aims in a puzzle, although its cells are large", SLOW, async ({ page }) => {
    await open(page, "daily/2026-12-28/tictactoe");
    await button(page, "A1, empty").tap();
    await expect(stat(page, "Moves left")).toHaveText("2");
    await button(page, "Mark X on A1").tap();
    await expect(stat(page, "Moves left")).toHaveText("1");
  });

  test("a result comes back from a backup, whose report is in sight", SLOW, async ({ page }) => {
    await open(page, "daily/2026-12-28/tictactoe");
    await page.keyboard.type("a1");
    await button(page, "Restart").tap();
    await page.getByRole("dialog").getByRole("button", { name: "Give up" }).tap();
    await open(page, "history");
    await expect(page.getByRole("link", { name: /Not solved/ })).toBeVisible();
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: /^Export/ }).tap();
    const backup = await (await download).path();

    const elsewhere = await page.context().browser().newContext();
    const other = await elsewhere.newPage();
    await open(other, "history");
    const chooser = other.waitForEvent("filechooser");
    await other.getByRole("button", { name: /^Open/ }).tap();
    await (await chooser).setFiles(backup);
    await expect(other.getByRole("link", { name: /Not solved/ })).toBeVisible();
    await expect(other.locator(".history-backup [role=status]")).toBeInViewport();
    await open(other, "daily/2026-12-28");
    await expect(link(other, "Practise: Tic-Tac-Toe")).toBeVisible();
    await elsewhere.close();
  });
});
