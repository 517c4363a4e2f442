import { INKS } from "../src/web/games/caper/traco/look.ts";
import { expect, expectAccessible, finger, gamepad, open, PHONE, SLOW, test } from "./arcade.ts";

test.use(PHONE);

const choice = (page, name) => page.getByRole("radio", { name, exact: true });

async function openEditor(page) {
  await page.getByRole("button", { name: "Options" }).click();
  await page.getByRole("button", { name: "Traço" }).click();
  await expect(page.getByRole("dialog", { name: "Your Traço" })).toBeVisible();
}

/** How many pixels of the sheet are in the pink ink, which no block uses. */
function pinkOnSheet(page) {
  return page.locator(".caper-board").evaluate((canvas, pink) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const bytes = [1, 3, 5].map((at) => Number.parseInt(pink.slice(at, at + 2), 16));
    const [wanted] = new Uint32Array(Uint8Array.of(...bytes, 255).buffer);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === wanted).length;
  }, INKS.pink.paper);
}

test("a Traço is drawn, dressed, kept and worn in play", SLOW, async ({ page }) => {
  await open(page, "caper");
  await openEditor(page);
  expect(await pinkOnSheet(page)).toBe(0);

  const pad = await page.getByRole("img", { name: /^Drawing pad/ }).boundingBox();
  const touch = await finger(page);
  await touch.down({ x: pad.x + 30, y: pad.y + 120 });
  await touch.move({ x: pad.x + 110, y: pad.y + 80 });
  await touch.move({ x: pad.x + 50, y: pad.y + 20 });
  await touch.up();
  await expect(choice(page, "My drawing")).toBeChecked();

  await page.getByRole("button", { name: "Reset" }).click();
  await expect(choice(page, "My drawing")).not.toBeChecked();

  await choice(page, "Red").press("ArrowRight");
  await expect(choice(page, "Pink")).toBeChecked();
  await choice(page, "Round").focus();
  await (await gamepad(page)).press("right", "A");
  await expect(choice(page, "Lashes")).toBeChecked();
  await expectAccessible(page);

  await page.reload();
  await expect.poll(() => pinkOnSheet(page)).toBeGreaterThan(0);
});
