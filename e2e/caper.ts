/** What Caper's browser tests share. */
import { PULL_PER_POWER, SLACK } from "../src/web/games/caper/aim.ts";
import { open } from "./arcade.ts";

/** Stores entries before the page first loads, as an earlier visit would have left them. */
export function remember(page, entries) {
  return page.addInitScript((values) => {
    for (const [key, value] of Object.entries(values)) {
      localStorage[`recreio:${key}`] ??= JSON.stringify({ version: 1, value });
    }
  }, entries);
}

export async function practise(page, id) {
  await remember(page, { "caper:course": { mode: "practice", id } });
  await open(page, "caper");
}

/** Where to drag to, for a leap. */
export function pulled(from, move) {
  const [angle, strength] = move.split(":").map(Number);
  const length = SLACK + (strength - 0.5) * PULL_PER_POWER;
  const radians = (angle * Math.PI) / 180;
  return { x: from.x - Math.sin(radians) * length, y: from.y + Math.cos(radians) * length };
}

export async function leapWithMouse(page, ...moves) {
  const from = { x: 500, y: 300 };
  for (const move of moves) {
    const to = pulled(from, move);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
  }
}
