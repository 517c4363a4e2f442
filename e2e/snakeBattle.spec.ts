import { ending, expect, finger, open, press, SLOW, setFrameRate, test } from "./arcade.ts";

const DOWNWARDS = { up: -1, down: 1 };
const KEYS = [
  { up: "ArrowUp", down: "ArrowDown" },
  { up: "w", down: "s" },
];

test.use({ viewport: { width: 740, height: 360 } });

async function openForTwoPeople(page) {
  await setFrameRate(page, 12);
  await page.addInitScript(() => {
    const value = { opponent: "person", speed: 9 };
    localStorage.setItem("recreio:options:snake-battle", JSON.stringify({ version: 1, value }));
  });
  await open(page, "snake-battle");
}

/** By seat: the way to the near fence, which is three steps off, and the way to the far one. */
async function waysToTheFence(page) {
  const board = await page.locator(".stage canvas").getAttribute("aria-label");
  return [...board.matchAll(/row (\d+), column \d+, length/g)].map(([, row]) =>
    row < 6 ? { near: "up", far: "down" } : { near: "down", far: "up" },
  );
}

test("two people play a set on one keyboard, and it survives a reload", async ({ page }) => {
  await openForTwoPeople(page);

  for (const round of [1, 2, 3]) {
    await expect(page.getByRole("heading", { level: 1 })).toContainText(`Round ${round}`);
    const [first, second] = await waysToTheFence(page);
    await press(page, KEYS[0][first.near], KEYS[1][second.far]);
    await expect(await ending(page)).toContainText(`0 × ${round}`);
    await expect(page.locator(".battle-causes")).toHaveText("Noodle hit the fence.");

    if (round === 1) await press(page, "Space");
    if (round === 2) await page.reload();
  }
  await expect(await ending(page)).toContainText("Pickle won the set!");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("two fingers steer at the same time, each on its own half", SLOW, async ({ page }) => {
    await openForTwoPeople(page);
    const ways = await waysToTheFence(page);
    const fingersAfter = (pixels) =>
      ways.map(({ near }, id) => ({ id, x: 100 + 400 * id, y: 200 + DOWNWARDS[near] * pixels }));

    const touch = await finger(page);
    await touch.down(...fingersAfter(0));
    await touch.move(...fingersAfter(40));
    await touch.up();

    // Without a swipe, a snake would reach the fence only in its ninth move.
    await expect(await ending(page)).toContainText("Nobody is left");
    await page.goto("./#/history");
    await expect(page.getByRole("link", { name: /Draw · 3 moves/ })).toBeVisible();
  });
});
