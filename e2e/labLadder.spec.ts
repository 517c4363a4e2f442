/** A test in the lab, beside the previous one and beside the command that repeats it. */
import { exec } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { button, expect, open, SLOW, test } from "./arcade.ts";

const RECREIO = `"${process.execPath}" "${resolve("dist/node/cli/main.js")}"`;
const WHOLE_TEST = { timeout: 120_000 };

const region = (page, name) => page.getByRole("region", { name, exact: true });

async function write(page, code) {
  await page.getByRole("textbox", { name: "Your bot's code" }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

async function runTest(page) {
  await button(page, "Test").click();
  await expect(region(page, "Repeat it in a terminal")).toBeVisible(WHOLE_TEST);
}

/** Saves the files that the pane offers, and runs its commands there through a shell. */
async function repeatInArena(page, cwd) {
  const pane = region(page, "Repeat it in a terminal");
  for (const offer of await pane.getByRole("button", { name: /\.(js|ts|map)$/ }).all()) {
    const [download] = await Promise.all([page.waitForEvent("download"), offer.click()]);
    await download.saveAs(resolve(cwd, download.suggestedFilename()));
  }

  const reports = [];
  for (const command of (await pane.locator("pre").textContent()).split("\n")) {
    const line = `${command.replace("recreio", RECREIO)} --json`;
    reports.push(JSON.parse((await promisify(exec)(line, { cwd })).stdout));
  }
  return reports;
}

async function expectSameInArena(page, folder) {
  const reports = await repeatInArena(page, folder);
  // The pane lists a kept rival last, though a slow `best` has the last command.
  const isKept = ({ opponent }) => opponent.endsWith(".js");
  const tallies = reports
    .flatMap(({ gauntlet }) => gauntlet)
    .sort((one, other) => isKept(one) - isKept(other));
  await expect(page.locator(".bot-contest")).toContainText(
    tallies.map(({ won, drawn, lost }) => `${won} won, ${drawn} drawn, ${lost} lost`),
  );
  await expect(page.locator(".bot-contest")).toHaveCount(tallies.length);

  const { score } = reports[0].bots.find(({ name }) => name === tallies[0].bot);
  if (!score) return;
  const mean = score.value.toLocaleString("en", { maximumFractionDigits: 1 });
  await expect(page.locator(".bot-scores [data-own=true]")).toContainText(mean);
}

for (const [game, setup] of [
  ["tictactoe", /3×3/],
  ["snake", /10×10 · Maze/],
  ["snake-battle", /2 snakes · 7×7 · No fence/],
  ["caper", /^Easy/],
  ["battleship", /^Solo · Small.*apart/],
]) {
  test(`the command repeats a test of ${game}`, SLOW, async ({ page }, testInfo) => {
    test.setTimeout(2 * WHOLE_TEST.timeout);
    await open(page, `lab/${game}/bot`);
    await button(page, "Test").click();
    const choice = page.getByLabel("Setup");
    const titles = await choice.locator("option").allTextContents();
    await choice.selectOption({ label: titles.find((title) => setup.test(title)) });
    await runTest(page);

    await expectSameInArena(page, testInfo.outputPath());
  });
}

test("a change is set beside the previous test, after a reload too", SLOW, async ({ page }) => {
  await open(page, "lab/snake/bot");
  await write(page, 'export default () => "resign";');
  await runTest(page);
  await expect(page.getByText("Change the code and test again")).toBeVisible();

  await write(
    page,
    'import { createBot, snake } from "recreio"; export default createBot(snake, "medium");',
  );
  await page.reload();
  await runTest(page);

  const change = region(page, "Since the previous test");
  await expect(change).toContainText("Better than before, by more than luck");
  await expect(change.getByRole("row", { name: /Finished/ })).toHaveText(/0 of 20\s*20 of 20/);
  await expect(region(page, "Patient")).toContainText("0 won, 20 drawn, 0 lost");
  await expect(region(page, "Master")).toContainText("0 won, 0 drawn, 20 lost");
});

test(
  "the command repeats a test against a kept bot in three seats",
  SLOW,
  async ({ page }, testInfo) => {
    test.setTimeout(2 * WHOLE_TEST.timeout);
    await open(page, "lab/snake-battle/bot");
    await write(
      page,
      'let turn = 0; export default (view, random) => "URDL"[(turn += random() < 0.9) % 4];',
    );
    await button(page, "New bot").click();
    await button(page, "Done").click();

    await button(page, "Test").click();
    await page.getByLabel("Setup").selectOption({ label: "4 snakes · 7×7 · Fenced" });
    await page.getByLabel("Also against").selectOption({ index: 1 });
    await runTest(page);

    await expect(page.locator(".bot-contest")).toHaveCount(5);
    await expectSameInArena(page, testInfo.outputPath());
  },
);
