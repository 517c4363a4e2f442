import { battleship, startMatch } from "../src/index.ts";
import { ending, expect, gamepad, open, SLOW, setFrameRate, test, WITH_MOTION } from "./arcade.ts";

// WebGL is drawn in software here, and the calls are the same with fewer pixels to fill.
test.use({ ...WITH_MOTION, viewport: { width: 740, height: 360 }, deviceScaleFactor: 0.5 });
test.beforeEach(({ context }) => setFrameRate(context, 15));

/** Keeps, for each WebGL context, its busiest frame and what it holds on the GPU. */
function watchContexts() {
  const webgl = WebGL2RenderingContext.prototype;
  window.contexts = new Map();

  function after(method, note) {
    const original = webgl[method];
    webgl[method] = function (...parameters) {
      if (!contexts.has(this)) contexts.set(this, { calls: 0, most: 0, held: new Set() });
      const result = original.apply(this, parameters);
      note(contexts.get(this), result ?? parameters[0]);
      return result;
    };
  }

  after("clear", (tally) => {
    tally.calls = 0;
  });
  for (const draw of Object.keys(webgl).filter((name) => /^draw(Arrays|Elements)/.test(name))) {
    after(draw, (tally) => {
      tally.most = Math.max(tally.most, ++tally.calls);
    });
  }
  for (const kind of ["Buffer", "Program", "VertexArray"]) {
    after(`create${kind}`, (tally, resource) => tally.held.add(resource));
    after(`delete${kind}`, (tally, resource) => tally.held.delete(resource));
  }
}

function contextsOf(page) {
  return page.evaluate(() =>
    [...contexts].map(([gl, { most, held }]) => ({
      most,
      held: held.size,
      lost: gl.isContextLost(),
    })),
  );
}

const FREED = { held: 0, lost: true };

/** Every cell of seed 1's classic fleet, as giving up reveals them. */
function fleetCells() {
  const match = startMatch(battleship, { fleet: "classic" }, 1);
  match.play("resign");
  return match.view(0).enemyFleet.flatMap((ship) => ship.cells);
}

async function openAfter(page, shots) {
  const match = startMatch(battleship, { fleet: "classic" }, 1);
  for (const shot of shots) match.play(shot);
  await page.addInitScript(watchContexts);
  await page.addInitScript(
    (value) =>
      localStorage.setItem("recreio:match:battleship", JSON.stringify({ version: 1, value })),
    match.save(),
  );
  await open(page, "battleship");
  await expect(page.locator("[data-look=solid]")).toBeVisible();
}

test(
  "a full sea takes half of 100 draw calls, and it and the viewer free the GPU",
  SLOW,
  async ({ page }) => {
    const cells = fleetCells();
    await openAfter(page, cells.slice(0, -2));

    await test.step("a gamepad turns and zooms", async () => {
      const corner = page.locator('.cell-grid > [aria-label^="J9"]');
      await gamepad(page);
      const home = await corner.boundingBox();
      const holdShoulder = (pressed) =>
        page.evaluate((state) => Object.assign(window.pad.buttons[5], state), { pressed });
      await holdShoulder(true);
      await expect.poll(async () => (await corner.boundingBox()).width).toBeGreaterThan(home.width);
      await holdShoulder(false);
      const zoomed = await corner.boundingBox();

      await page.evaluate(() => Object.assign(window.pad, { axes: [0, 0, 1, 0] }));
      await expect.poll(() => corner.boundingBox()).not.toEqual(zoomed);
      await page.evaluate(() => Object.assign(window.pad, { axes: [0, 0, 0, 0] }));
    });

    await test.step("the last ship burns and sinks", async () => {
      await page.keyboard.type(cells.slice(-2).join(""));
      await ending(page);
      // Two calls for each of five ships and six for the water: anything less was not the full sea.
      await expect.poll(async () => (await contextsOf(page))[0].most).toBeGreaterThan(16);
    });

    await test.step("the viewer shows two ships and closes", async () => {
      await page.getByRole("button", { name: "Options" }).click();
      await page.getByRole("button", { name: "See the ships up close" }).click();
      await page.getByRole("button", { name: "Previous ship" }).click();
      await expect(page.getByRole("img", { name: "Battleship" })).toBeVisible();

      const top = page.getByRole("button", { name: "Top" });
      await top.click();
      await expect(top).toHaveAttribute("aria-pressed", "true");
      await page.keyboard.press("ArrowLeft");
      await expect(top).toHaveAttribute("aria-pressed", "false");
      await expect.poll(async () => (await contextsOf(page))[1].held).toBeGreaterThan(0);

      await page.keyboard.press("Escape");
      await expect.poll(() => contextsOf(page)).toMatchObject([{ lost: false }, FREED]);
    });

    await open(page, "");
    await expect.poll(() => contextsOf(page)).toMatchObject([FREED, FREED]);
    const [sea] = await contextsOf(page);
    expect(2 * sea.most).toBeLessThanOrEqual(100);
  },
);
