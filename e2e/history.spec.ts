import { readFileSync } from "node:fs";
import { SAMPLES } from "../src/formats/links.testing.ts";
import { button, ending, expect, expectAccessible, open, SLOW, stat, test } from "./arcade.ts";
import { remember } from "./caper.ts";

const SAMPLE = "e2e/samples/backup-1.json";
const LEVEL_NAME = "<img src=x onerror=alert(1)> ação";

const matches = (page) => page.getByRole("region", { name: "Matches" }).getByRole("link");

async function exported(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export a backup").click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

async function importText(page, text, encoding = "utf8") {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Import a backup").click(),
  ]);
  await chooser.setFiles({
    name: "backup.json",
    mimeType: "application/json",
    buffer: Buffer.from(text, encoding),
  });
}

test.describe("what an earlier release stored", () => {
  test.use({
    storageState: ({ baseURL }, use) => {
      const stored = JSON.parse(readFileSync("e2e/samples/storage-1.json", "utf8"));
      return use({ cookies: [], origins: [{ origin: new URL(baseURL).origin, ...stored }] });
    },
  });

  test("opens whole, and export, wipe and import give it all back", async ({
    page,
    context,
    baseURL,
  }) => {
    await open(page, "tictactoe");
    await expect(page.getByRole("button", { name: "B2, X" })).toBeVisible();
    await open(page, "caper");
    await expect(stat(page, "Leaps")).toHaveText("1");
    await open(page, "history");
    const backup = await exported(page);
    expect(JSON.parse(backup)).toEqual(JSON.parse(readFileSync(SAMPLE, "utf8")));
    await expect(page.getByRole("alert")).toBeEmpty();

    const devtools = await context.newCDPSession(page);
    await devtools.send("Storage.clearDataForOrigin", {
      origin: new URL(baseURL).origin,
      storageTypes: "all",
    });
    await page.reload();
    await expect(page.getByText("No finished matches yet")).toBeVisible();

    const status = page.getByRole("status");
    await importText(page, backup.slice(0, -50));
    await expect(status).toHaveText(/damaged.*Nothing was changed/);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);

    await importText(page, `\uFEFF${backup.replaceAll("\n", "\r\n")}`, "utf16le");
    await expect(status).toHaveText("Imported: 6 new matches and 1 new level.");
    await importText(page, backup);
    await expect(status).toHaveText("Imported: 0 new matches and 0 new levels.");
    // The lab's one bot has become a named bot, and an option that release 1 lacked has the value
    // that it played with. All else is as it was.
    const [sent, back] = [JSON.parse(backup), JSON.parse(await exported(page))];
    const { "lab:bot:snake": bot, ...others } = sent.entries;
    const versions = bot.earlier.map((code) => expect.objectContaining({ code }));
    const named = expect.objectContaining({ name: "First bot", code: bot.code, versions });
    expect(back.entries).toEqual({
      ...others,
      "options:snake": { ...others["options:snake"], apples: 1 },
      "lab:bots:first-snake-0rzwjf1": named,
    });
    expect(back.history).toEqual(sent.history);
    await expectAccessible(page);

    await open(page, "caper");
    await button(page, "Levels").click();
    await expect(page.getByText(LEVEL_NAME)).toBeVisible();
    await expect(page.locator("img")).toHaveCount(0);
  });
});

test(
  "two tabs keep each other's results, and a match opens as its replay",
  SLOW,
  async ({ page, context }) => {
    await remember(page, { "options:tictactoe": { opponent: "person" } });
    await open(page, "tictactoe");
    const other = await context.newPage();
    await open(other, "tictactoe");

    await other.keyboard.type("a1b1a2b2a3");
    await open(other, "history");
    await expect(stat(page, "Player 1: X")).toHaveText("1");
    await page.keyboard.type("a1b1a2b2c1b3");
    await expect(matches(other)).toHaveText([/Player 2 won · 6 moves/, /Player 1 won · 5 moves/]);
    await expect(other.getByRole("img", { name: "100, 0" })).toBeVisible();
    await expectAccessible(other);

    await matches(other).last().click();
    await expect(other.getByRole("slider")).toHaveAttribute("max", "5");
  },
);

test.describe("a seat that an earlier release kept in its database", () => {
  const { indexedDB } = JSON.parse(readFileSync("e2e/samples/storage-1-under-way.json", "utf8"));
  test.use({
    storageState: ({ baseURL }, use) =>
      use({
        cookies: [],
        origins: [{ origin: new URL(baseURL).origin, localStorage: [], indexedDB }],
      }),
  });

  test("is asked for with the same token", SLOW, async ({ page }) => {
    const [{ key, value }] = indexedDB.find(({ name }) => name === "recreio-seats").stores[0]
      .records;
    await open(page, `room/${key}`);
    await expect
      .poll(() => page.evaluate((code) => localStorage[`recreio:seat:${code}`], key))
      .toContain(value);
  });
});

test("without a database, finished matches wait in the small storage", SLOW, async ({ page }) => {
  await remember(page, { "options:tictactoe": { opponent: "person" } });
  await page.addInitScript(() => {
    if (location.search === "") Object.defineProperty(window, "indexedDB", { value: undefined });
  });
  await open(page, "tictactoe");
  await page.keyboard.type("a1b1a2b2a3");
  await open(page, "history");
  await expect(matches(page)).toHaveCount(1);

  const storedKeys = () => page.evaluate(() => Object.keys(localStorage).join());
  expect(await storedKeys()).toContain("unfiled");

  await page.goto("./?mended#/history");
  await expect(matches(page)).toHaveCount(1);
  expect(await storedKeys()).not.toContain("unfiled");
});

test("a challenge is listed with its verdict, and the note counts it", SLOW, async ({ page }) => {
  await remember(page, { "battleship:look": { flat: true } });
  await open(page, `challenge/${SAMPLES.battleshipChallenge}`);
  await page.locator('.main-sea [aria-label^="A0"]').click();
  await button(page, "Give up").click();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await ending(page);

  await open(page, "history");
  await expect(matches(page)).toHaveText([/Challenge not beaten.*to beat: 12 shots · not counted/]);
  await expect(page.locator(".history-figures dd").first()).toHaveText("0");
  await expect(page.locator(".history-figures")).toContainText("leave out the 1 match marked");
});

test(
  "Open a recording takes a backup, and the home page shows its bests",
  SLOW,
  async ({ page }) => {
    await open(page, "history");
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Open a recording").click();
    await (await chooser).setFiles(SAMPLE);
    await expect(page.locator(".history-matches")).toBeVisible();

    await page.evaluate(() => localStorage.removeItem("recreio:settings"));
    await open(page, "");
    await page.reload();
    await expect(page.locator(".game-card", { hasText: "Caper" })).toContainText("2 stars");
    await expect(page.getByText("34 apples")).toBeVisible();
  },
);
