import { readFileSync } from "node:fs";
import { SAMPLES } from "../src/formats/links.testing.ts";
import { ending, expect, expectAccessible, open, SLOW, stat, test } from "./arcade.ts";
import { leapWithMouse, remember } from "./caper.ts";

const sample = (gameId) => JSON.parse(readFileSync(`src/games/samples/${gameId}.json`, "utf8"));

function stored(page, key) {
  return page.evaluate((name) => localStorage.getItem(`recreio:${name}`), key);
}

test(
  "a fresh profile opens a link of each kind, and loses nothing by it",
  SLOW,
  async ({ page }) => {
    const dialog = page.getByRole("dialog");
    const link = dialog.getByRole("textbox", { name: "Link" });

    await test.step("a level", async () => {
      await open(page, `level/${SAMPLES.level}`);
      await expect(page.getByRole("heading", { name: "Ação 1" })).toBeVisible();
    });

    await test.step("a replay, and the same cut short", async () => {
      await open(page, `replay/${SAMPLES.replay}`);
      await expect(stat(page, "Move")).toContainText("/7");
      await open(page, `replay/${SAMPLES.replay.slice(0, -9)}`);
      await expect(page.getByText("This link was cut short")).toBeVisible();
    });

    const inProgress = JSON.stringify({ ...sample("battleship"), seed: 2, moves: "A1" });
    await test.step("a challenge outlasts a reload and another challenge", async () => {
      await remember(page, { "match:battleship": inProgress, "battleship:look": { flat: true } });
      await open(page, `challenge/${SAMPLES.battleshipChallenge}`);
      await page.reload();
      await expect(stat(page, "To beat")).toHaveText("12");
      await page.keyboard.type("a2");
      await expect(stat(page, "Shots")).toHaveText("1");

      await open(page, `challenge/${SAMPLES.caperChallenge}`);
      await expect(stat(page, "To beat")).toHaveText("8");
      await leapWithMouse(page, sample("caper").moves.split(",")[0]);
      await expect(stat(page, "Leaps")).toHaveText("1");

      await open(page, `challenge/${SAMPLES.battleshipChallenge}`);
      await expect(stat(page, "Shots")).toHaveText("1");
    });

    await test.step("beating it sets no record and replaces no game", async () => {
      await page.keyboard.type("a3a4g0g1g2g3i0j0");
      await expect(await ending(page)).toContainText("Challenge beaten!");
      expect(await stored(page, "records")).toBeNull();
      expect(JSON.parse(await stored(page, "match:battleship")).value).toBe(inProgress);
    });

    await test.step("its ending gives a file, and a harder challenge", async () => {
      await page.getByRole("button", { name: "Share" }).click();
      await expect(link).toHaveValue(/#\/replay\/.*[a-z0-9]$/);
      await expectAccessible(page);

      const download = page.waitForEvent("download");
      await dialog.getByRole("button", { name: "Save recording" }).click();
      const saved = JSON.parse(readFileSync(await (await download).path(), "utf8"));
      expect(saved.moves).toMatch(/^A2,A3,/);
      expect(saved.meta).not.toHaveProperty("id");

      await dialog.getByRole("radio", { name: "Challenge" }).check();
      await expect(link).toHaveValue(/#\/challenge\//);
      await page.goto(await link.inputValue());
      await expect(stat(page, "To beat")).toHaveText("9");
      await expect(dialog).toBeHidden();
    });
  },
);
