/** The lessons on Jogo da Velha and Batalha Naval. */
import { button, expect, expectAccessible, open, SLOW, test, WITH_MOTION } from "./arcade.ts";

test.use({ viewport: { width: 360, height: 640 } });

const topic = (page, name) => page.locator(`.topic[aria-label="${name}"]`);
const cell = (within, name) => within.locator(`.cell-grid > [aria-label^="${name},"]`).first();

async function expectAnOrdinaryPage(page) {
  await page.locator("h1").click();
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await expectAccessible(page);
}

test("Jogo da Velha shows its bits, its masks, its tree and its proof", { tag: "@slow" }, async ({
  page,
}) => {
  await open(page, "lab/tictactoe");

  const bits = topic(page, "A board is two numbers");
  await cell(bits, "B2").focus();
  await page.keyboard.press("ArrowDown");
  await expect(cell(bits, "C2")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(bits).toContainText("O on C2: 4 | 128 = 132");

  const masks = topic(page, "Eight ways to win");
  await cell(masks, "C3").click();
  await cell(masks, "A3").click();
  await expect(masks).toContainText("85 & 84 = 84: the whole mask. X has won!");

  const tree = topic(page, "The tree of all games");
  await tree.getByRole("button", { name: "A2: X wins 3,668 games" }).click();
  await expect(tree).toContainText("Best for X: X wins.");
  await tree.getByRole("button", { name: "B2: draw 25,872 games" }).click();
  await expect(tree.locator(".tree-level")).toHaveCount(2);

  const proof = topic(page, "Why the Master cannot lose");
  await expect(proof.locator(".endings tr").last()).toHaveText("You win0");
  await cell(proof, "A1").click();
  await expect(cell(proof, "B2")).toHaveAccessibleName("B2, O, last move");
  await proof.getByLabel("Medium").check();
  await expect(proof).toContainText("A win is still possible");

  await expectAnOrdinaryPage(page);
});

test("Batalha Naval shows its matrix and counts its way to the radar", SLOW, async ({ page }) => {
  await page.emulateMedia({ ...WITH_MOTION, colorScheme: "dark" });
  await open(page, "lab/battleship");

  const matrix = topic(page, "The sea is a matrix");
  await cell(matrix, "J9").click();
  await expect(matrix).toContainText("J9 is at 9 × 10 + 9 = 99 in the list, and holds 0");

  const counting = topic(page, "Counting where ships fit");
  await button(counting, "One more").click();
  await expect(counting).toContainText("Placement 23: the Boat adds 1 to C4, C5.");
  await counting.getByRole("slider").fill("700");
  await button(counting, "Count all").click();
  await expect(counting).toContainText("760 placements in all");
  await cell(counting, "A0").click();
  await expect(counting).toContainText("750 placements in all");

  await expect(topic(page, "From counts to the radar")).toContainText(/gives it a \d+% chance/);
  await expectAnOrdinaryPage(page);
});

test(
  "the sums of a click find the cell under it, and 3D loads on request",
  SLOW,
  async ({ page }) => {
    const scripts = [];
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response));
    async function hasThree() {
      const sources = await Promise.all(scripts.map((script) => script.text()));
      return sources.some((source) => source.includes("__THREE__"));
    }
    await open(page, "lab/battleship");
    const click = topic(page, "From a click to a cell");

    async function expectToFind(name) {
      await cell(click, name).click({ force: true });
      await expect(click.locator(".click-answer")).toHaveText(`That is ${name}.`);
    }
    await expectToFind("H2");
    expect(await hasThree()).toBe(false);

    await click.getByLabel("3D").check();
    await button(click, "Turn").click();
    await expectToFind("B8");
    await expect(click).toContainText(/row = floor\(-3\.\d\d \+ 5\) = 1/);
    expect(await hasThree()).toBe(true);
  },
);
