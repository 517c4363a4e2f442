import { button, ending, expect, expectAccessible, open, press, SLOW, test } from "./arcade.ts";
import { remember } from "./caper.ts";

async function openChooser(page) {
  await button(page, "Options").click();
  await page.getByRole("dialog").getByRole("button", { name: "Look" }).click();
  return page.getByRole("dialog", { name: "Your snake" });
}

test("an ending earns a fruit, which both games then offer", SLOW, async ({ page }) => {
  const tally = { best: 12, wins: 0, draws: 19, losses: 0 };
  await remember(page, {
    records: { snake: { latest: "earlier", categories: { earlier: tally } } },
  });
  await open(page, "snake");

  const chooser = await openChooser(page);
  await expect(chooser.getByRole("radio", { name: "Watermelon" })).toBeVisible();
  await expect(chooser.locator("p", { hasText: "Cashew" })).toContainText("19/20");
  await expectAccessible(page);
  await press(page, "Escape");
  await expect(chooser).toBeHidden();
  await press(page, "Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await press(page, "ArrowUp");
  await expect(await ending(page)).toContainText("New look: Cashew!");
  await button(page, "Look").click();
  await chooser.getByRole("radio", { name: "Cashew" }).check();

  await page.goto("./#/snake-battle");
  await page.reload();
  await expect((await openChooser(page)).getByRole("radio", { name: "Cashew" })).toBeChecked();
});
