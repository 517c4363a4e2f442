/** The projector's view and the tournament's file. `show/show.test.ts` has their logic. */
import { formatTournament } from "../src/formats/tournamentFile.ts";
import { finishedTournament } from "../src/web/features/lab/tournament/show/tournament.testing.ts";
import { button, expect, expectAccessible, SLOW, test, WITH_MOTION } from "./arcade.ts";

test.use(WITH_MOTION);

test("a tournament from a file is shown by one key, up to its podium", SLOW, async ({ page }) => {
  const names = ["Ana", "<b>Bia</b>", "Caio", "Davi"];
  const played = await finishedTournament("tictactoe", names, { rounds: 1, knockout: 2 });
  const text = formatTournament(played);
  const [final] = played.bracket[0];
  const heading = page.getByRole("heading", { level: 1 });

  await page.goto("#/lab/tournament");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a tournament").click();
  await (await chooser).setFiles({ name: "8A.json", mimeType: "", buffer: Buffer.from(text) });
  await button(page, "Start the show").click();
  await expect(heading).toHaveText("Tic-Tac-Toe");

  await page.keyboard.press("Space");
  await expect(button(page, "Skip to the end")).toBeVisible();
  await page.keyboard.press("PageDown");
  await button(page, "Next").click();
  await page.reload();
  await expect(heading).toHaveText("Final standings of the league");
  await expectAccessible(page);
  await page.getByRole("button", { name: /Davi/ }).click();
  await expect(page.getByRole("dialog")).toContainText(/Lost.*line 7/i);
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.keyboard.press("Space");
  await expect(heading).toHaveText("Knockout");
  for (const index of final.matches.keys()) {
    await page.keyboard.press("Space");
    await expect(heading).toHaveText(`Final: match ${index + 1}`);
    await expect(button(page, "Skip to the end")).toBeVisible();
    await expect(page.getByRole("main")).not.toContainText(/Won|Lost|Drew/);
    await page.keyboard.press("Space");
    await expect(page.getByRole("main")).toContainText(/Won|Drew/);
    await expect(button(page, "Next")).toBeVisible();
  }
  const first = page.locator('[data-step="1"]');
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Space");
  await expect(first).toHaveText("1st");
  await page.keyboard.press("Space");
  await expect(first).toContainText(names[final.order[0]]);
  await page.keyboard.press("PageUp");
  await expect(first).toHaveText("1st");

  await page.goBack();
  await expect(button(page, "Go on with the show")).toBeVisible();
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "8B.json"));
    return transfer;
  }, text);
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  const download = page.waitForEvent("download");
  await button(page, "Save these, then open").click();
  expect((await download).suggestedFilename()).toMatch(/^tournament-tictactoe-[\d-]+\.json$/);
  await expect(button(page, "Start the show")).toBeVisible();
});
