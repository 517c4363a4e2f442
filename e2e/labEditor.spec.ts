import { expect, expectAccessible, open, PHONE, SLOW, test } from "./arcade.ts";

const editor = (page) => page.locator(".cm-content");
const lines = (page) => page.locator(".cm-line");
const slip = (page) => page.locator(".cm-line[data-slip]");

async function startWith(page, code) {
  await open(page, "lab/snake/bot");
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

test("the editor suggests, marks a slip and replaces curly quotes", SLOW, async ({ page }) => {
  const options = page.locator(".cm-tooltip-autocomplete li");
  await startWith(page, "view");
  await page.keyboard.type(".ap");
  await expect(options).toHaveText([/^apple.*The apple's cell/, /^apples.*all the apples/]);
  await page.keyboard.press("Enter");
  await page.keyboard.type("view.setup.w");
  await expect(options).toHaveText([/^width/]);
  await page.keyboard.press("Tab");
  await page.keyboard.type(" + isSa");
  await expect(options).toHaveText([/^isSafe/]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("(“U”); // “a”");
  await expect(slip(page)).toHaveAttribute("data-slip", /quotes are curly/);

  await editor(page).getByRole("button").click();
  await expect(lines(page)).toHaveText([
    'import { isSafe } from "recreio";',
    "view.ap",
    'view.setup.width + isSafe("U"); // “a”',
  ]);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(slip(page)).toContainText("(“U”)");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test(
    "the row of signs types, keeps the focus and stays above the keyboard",
    SLOW,
    async ({ page }) => {
      await startWith(page, "f");
      for (const name of ["(", ")", ";"])
        await page.getByRole("button", { name, exact: true }).tap();
      await expect(lines(page)).toHaveText(["f();"]);
      await expect(editor(page)).toBeFocused();
      await expectAccessible(page);

      // A test's browser has no keyboard on its screen, so this does to the viewport what one would.
      await page.evaluate(() => {
        Object.defineProperty(visualViewport, "height", { value: 340, configurable: true });
        visualViewport.dispatchEvent(new Event("resize"));
      });
      const { y, height } = await page.locator(".signs").boundingBox();
      expect(y + height).toBeCloseTo(340, -1);
    },
  );
});
