import { battleship, startMatch } from "../src/index.ts";
import {
  announced,
  ending,
  expect,
  expectAccessible,
  finger,
  gamepad,
  open,
  PHONE,
  stat,
  test,
} from "./arcade.ts";

/** Seed 1 hides the boat, the carrier and the destroyer here. */
const FLEET = ["I0", "J0", "A2", "A3", "A4", "G0", "G1", "G2", "G3"];

// WebGL is drawn in software here, and a small window has fewer pixels to fill.
test.use({ viewport: { width: 740, height: 360 } });

/** Opens a saved match of seed 1, in which J9 has been fired at. */
async function openKnownSea(page) {
  const match = startMatch(battleship, {}, 1);
  match.play("J9");
  await open(page, "");
  await page.evaluate(
    (value) =>
      localStorage.setItem("recreio:match:battleship", JSON.stringify({ version: 1, value })),
    match.save(),
  );
  await open(page, "battleship");
  await expect(cell(page, "J9, water")).toBeVisible();
}

function cell(page, name) {
  return page.locator(`.cell-grid > [aria-label^="${name}"]`);
}

/** Each cell's button is held over the place where the cell is drawn. */
async function placeOf(page, name) {
  const { x, y, width, height } = await cell(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function click(page, name) {
  const { x, y } = await placeOf(page, name);
  await page.mouse.click(x, y);
}

async function tap(page, name) {
  const { x, y } = await placeOf(page, name);
  await page.touchscreen.tap(x, y);
}

test("the fleet is sunk by typing, across a reload, and sets a record", async ({ page }) => {
  await openKnownSea(page);
  await expect(page.locator("[data-look=solid]")).toBeVisible();

  await page.keyboard.press("c");
  await expect(page.getByText("C_ Now the digit.")).toBeVisible();
  await page.keyboard.type("5i0J0c5");
  await expect(announced(page)).toContainText(/C5: water.*I0: a hit.*sank the Boat.*already fired/);

  await page.reload();
  await expect(page.getByRole("button", { name: "I0, Boat, sunk" })).toBeVisible();
  await expect(stat(page, "Afloat")).toHaveText("2");
  await page.keyboard.type(FLEET.slice(2).join(""));

  await expect(await ending(page)).toContainText("11 shots, 82% on target. Your first record!");
  await expect(stat(page, "Record")).toHaveText("11");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: /, empty$/ })).toHaveCount(100);
});

test("nothing is drawn once a shot has settled, and leaving frees the context", async ({
  page,
}) => {
  await openKnownSea(page);
  const context = await page.evaluateHandle(() => {
    const gl = document.querySelector("canvas").getContext("webgl2");
    const clear = gl.clear.bind(gl);
    gl.frames = 0;
    gl.clear = (mask) => {
      gl.frames++;
      clear(mask);
    };
    return gl;
  });

  await page.keyboard.type("a2");
  const rests = async (gl) => {
    const before = gl.frames;
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return before > 0 && gl.frames === before;
  };
  await expect.poll(() => context.evaluate(rests)).toBe(true);

  await page.getByRole("link", { name: "Games" }).click();
  await expect.poll(() => context.evaluate((gl) => gl.isContextLost())).toBe(true);
});

test.describe("with the camera cutting instead of gliding", () => {
  test.use({ reducedMotion: "reduce" });

  test("a click fires at the right cell after turning, and a drag never fires", async ({
    page,
  }) => {
    await openKnownSea(page);
    const home = await placeOf(page, "A2");

    await page.keyboard.type("yyyyyyyxz+-");
    expect(await placeOf(page, "A2")).not.toEqual(home);
    await click(page, "A2");
    await expect(cell(page, "A2, hit")).toBeVisible();

    const from = await placeOf(page, "E5");
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x + 120, from.y + 30, { steps: 2 });
    expect(await placeOf(page, "E5")).not.toEqual(from);
    await page.mouse.move(from.x, from.y);
    await page.mouse.up();
    await click(page, "H8");
    await expect(cell(page, "H8, water")).toBeVisible();
    await expect(stat(page, "Shots")).toHaveText("3");

    await page.getByRole("button", { name: "Reset view" }).click();
    expect(await placeOf(page, "A2")).toEqual(home);
  });

  test("arrows and the gamepad go the way they point on a turned board", async ({ page }) => {
    await openKnownSea(page);
    await page.keyboard.type("y".repeat(12));
    await page.keyboard.press("ArrowUp");
    await expect(cell(page, "F4")).toBeFocused();
    await page.keyboard.press("Space");

    await (await gamepad(page)).press("left", "A");
    await expect(announced(page)).toContainText(/F4: water.*F5: water/);
  });

  test("a lost context leaves a flat board, until it comes back", async ({ page }) => {
    await openKnownSea(page);
    const switcher = await page.evaluateHandle(() =>
      document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
    );

    await switcher.evaluate((webgl) => webgl.loseContext());
    await expect(page.locator(".flat-chart")).toBeVisible();
    await cell(page, "A2").click();

    await switcher.evaluate((webgl) => webgl.restoreContext());
    await expect(page.locator("[data-look=solid]")).toBeVisible();
    await click(page, "A3");
    await expect(announced(page)).toContainText(/A2: a hit.*A3: a hit/);
  });

  test("without WebGL the flat board plays, and giving up shows the fleet", async ({ page }) => {
    await page.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
    });
    await openKnownSea(page);
    for (const name of ["I0", "J0", "A2"]) await cell(page, name).click();
    await expect(page.locator(".flat-chart .ship-outline")).toHaveCount(1);
    await expectAccessible(page);

    await page.getByRole("button", { name: "Give up" }).click();
    await expect(await ending(page)).toContainText("2 ships got away.");
    await expect(cell(page, "A2")).toHaveAccessibleName("A2, Carrier, hit");
    await expect(cell(page, "G3")).toHaveAccessibleName("G3, Destroyer");
    await expect(stat(page, "Record")).toHaveText("–");
  });

  test.describe("on a phone", () => {
    test.use({ ...PHONE, deviceScaleFactor: 1 });

    test("one touch aims, and a second or the button fires", async ({ page }) => {
      await openKnownSea(page);
      await tap(page, "E4");
      await tap(page, "A2");
      await expect(page.getByRole("button", { name: "Fire at A2" })).toBeEnabled();
      await expect(stat(page, "Shots")).toHaveText("1");

      await page.getByRole("button", { name: "Fire at A2" }).tap();
      for (const name of FLEET.filter((other) => other !== "A2")) {
        await tap(page, name);
        await tap(page, name);
      }
      await expect(await ending(page)).toContainText("10 shots");
    });

    test("a cancelled touch and a pinch fire nothing, and large cells take one touch", async ({
      page,
    }) => {
      await openKnownSea(page);
      const touch = await finger(page);
      const { x, y } = await placeOf(page, "E4");
      await tap(page, "E4");
      await touch.down({ x, y });
      await touch.cancel();

      await touch.down({ x: x - 30, y, id: 0 }, { x: x + 30, y, id: 1 });
      await touch.move({ x: x - 70, y, id: 0 }, { x: x + 70, y, id: 1 });
      await touch.up();
      await expect
        .poll(async () => (await cell(page, "F5").boundingBox()).width)
        .toBeGreaterThan(44);

      await tap(page, "F5");
      await expect(cell(page, "F5, water")).toBeVisible();
      await expect(stat(page, "Shots")).toHaveText("2");
    });
  });
});
