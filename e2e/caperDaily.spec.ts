import { PROOFS } from "../src/games/caper/daily/proofs.testing.ts";
import { button, ending, expect, finger, open, PHONE, press, SLOW, stat, test } from "./arcade.ts";
import { leapWithMouse, pulled, remember } from "./caper.ts";

test.use({ timezoneId: "America/Sao_Paulo" });

const winOn = (day) => PROOFS[day].split(" ").slice(1);

async function openDay(page, date) {
  await page.clock.setFixedTime(new Date("2027-01-03T12:00:00-03:00"));
  await open(page, `daily/${date}/caper`);
  await expect(page.locator(".caper-board")).toBeVisible();
}

test(
  "the day's level has no hint, outlasts a reload and is won by mouse",
  SLOW,
  async ({ page }) => {
    const [first, ...rest] = winOn(0);
    const par = rest.length + 1;
    await openDay(page, "2026-12-28");
    await expect(stat(page, "Par")).toHaveText(`${par}`);
    await expect(button(page, "Hint")).toHaveCount(0);

    await leapWithMouse(page, first);
    await press(page, "r");
    await page.getByRole("dialog").getByRole("button", { name: "Keep playing" }).click();
    await page.reload();
    await expect(stat(page, "Leaps")).toHaveText("1");
    await leapWithMouse(page, ...rest);
    await expect(await ending(page)).toContainText(`${par} leaps (par is ${par})`);

    await open(page, "daily/2026-12-28");
    await expect(page.locator(".daily-lines")).toContainText(`⭐ Caper: ${par} leaps`);
    await open(page, "history");
    await page.getByRole("radio", { name: "Caper" }).check();
    await expect(page.getByRole("link", { name: `Solved · ${par} leaps` })).toContainText("Dec 28");
  },
);

test("a try that was given up stands, though practice wins by keys", SLOW, async ({ page }) => {
  await remember(page, { "options:caper": { power: "steps" } });
  await openDay(page, "2027-01-03");
  await press(page, "Space");
  await button(page, "Restart").click();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await expect(await ending(page)).toContainText("Not this time");
  await button(page, "Practise").click();

  let aim = [0, 8];
  for (const move of winOn(6)) {
    const wanted = move.split(":").map(Number);
    const turns = (wanted[0] - aim[0]) / 5;
    const steps = wanted[1] - aim[1];
    await press(page, ...new Array(Math.abs(turns)).fill(turns > 0 ? "ArrowRight" : "ArrowLeft"));
    await press(page, ...new Array(Math.abs(steps)).fill(steps > 0 ? "ArrowUp" : "ArrowDown"));
    // Escape skips to the end of the flight.
    await press(page, "Space", "Escape");
    aim = wanted;
  }
  await expect(await ending(page)).toContainText("Nailed it!");
  await open(page, "daily/2027-01-03");
  await expect(page.locator(".daily-lines")).toContainText("❌ Caper");
});

test.describe("on a Brazilian phone", () => {
  test.use({ ...PHONE, locale: "pt-BR" });

  test("the day's level is won by touch", SLOW, async ({ page }) => {
    await openDay(page, "2026-12-31");
    const touch = await finger(page);
    const from = { x: 180, y: 300 };
    for (const move of winOn(3)) {
      await touch.down(from);
      await touch.move(pulled(from, move));
      await touch.up();
    }
    const par = winOn(3).length;
    await expect(await ending(page)).toContainText(`${par} saltos (a meta é ${par})`);
  });
});
