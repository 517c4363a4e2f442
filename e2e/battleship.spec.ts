import { battleship, startMatch } from "../src/index.ts";
import {
  announced,
  button,
  ending,
  expect,
  expectAccessible,
  finger,
  gamepad,
  open,
  PHONE,
  SLOW,
  setFrameRate,
  stat,
  test,
  WITH_MOTION,
} from "./arcade.ts";

/** The second seat's fleet in a duel, and its cells. */
const RIVAL = { placement: "A0h C0h E0h", cells: "A0 A1 C0 C1 C2 E0 E1 E2 E3".split(" ") };
const OWN_PLACEMENT = "J8h H7h F6h";

// WebGL is drawn in software here: a small, coarse picture has fewer pixels to fill.
test.use({ viewport: { width: 740, height: 360 }, deviceScaleFactor: 0.5 });

async function openSaved(page, setup, moves, meta = {}) {
  const match = startMatch(battleship, setup, 1);
  match.meta = meta;
  for (const [seat, move] of moves) match.play(move, seat);

  await open(page, "");
  await page.evaluate(
    (value) =>
      localStorage.setItem("recreio:match:battleship", JSON.stringify({ version: 1, value })),
    match.save(),
  );
  await open(page, "battleship");
}

/** Opens a solo match with ships on I0–J0, A2–A4 and G0–G3, in which J9 has been fired at. */
async function openKnownSea(page) {
  await openSaved(page, {}, [[0, "J9"]]);
  await expect(cell(page, "J9, water")).toBeVisible();
}

function withoutWebGL(page) {
  return page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
}

function cell(page, name) {
  return page.locator(`.main-sea .cell-grid > [aria-label^="${name}"]`);
}

/** The cells of the seat's own sea whose names match. */
function ownCells(page, pattern) {
  return page
    .locator('[aria-label="Your sea"] > button')
    .evaluateAll((cells) => cells.map((each) => each.ariaLabel))
    .then((names) => names.filter((name) => pattern.test(name)).map((name) => name.slice(0, 2)));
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

async function drag(page, from, to) {
  const [start, end] = [await placeOf(page, from), await placeOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

test(
  "solo: shots are right after turning the camera, and the record is kept",
  SLOW,
  async ({ page }) => {
    await openKnownSea(page);
    const home = await placeOf(page, "A2");

    await page.keyboard.type("y".repeat(12));
    await page.keyboard.press("ArrowUp");
    await expect(cell(page, "F4")).toBeFocused();
    await page.keyboard.press("Space");
    await (await gamepad(page)).press("left", "A");
    await expect(announced(page)).toContainText(/F4: water.*F5: water/);

    await page.keyboard.type("yyxz+-");
    expect(await placeOf(page, "A2")).not.toEqual(home);
    await click(page, "A2");
    await expect(cell(page, "A2")).toHaveAccessibleName("A2, hit, last shot");

    const beforeDrag = await placeOf(page, "E1");
    await drag(page, "E1", "E6");
    expect(await placeOf(page, "E1")).not.toEqual(beforeDrag);
    await click(page, "G1");
    await expect(cell(page, "G1, hit")).toBeVisible();
    await expect(stat(page, "Shots")).toHaveText("5");
    await button(page, "Reset view").click();
    expect(await placeOf(page, "A2")).toEqual(home);

    await page.keyboard.press("i");
    await expect(page.getByText("I_ Now the digit.")).toBeVisible();
    await page.keyboard.type("0J0f5");
    await expect(announced(page)).toContainText(/I0: a hit.*sank the Boat.*already fired/);

    await page.getByRole("button", { name: "Options" }).click();
    await page.getByRole("radio", { name: "Classic" }).check();
    await expect(page.locator(".next-game")).toContainText("Your game goes on as it began.");
    await page.getByRole("checkbox", { name: "Flat board" }).check();
    await page.reload();
    await expect(page.locator(".flat-chart")).toBeVisible();
    await expect(stat(page, "Afloat")).toHaveText("2");

    await page.keyboard.type("a3a4g0g2g3");
    await expect(await ending(page)).toContainText(
      /12 shots, 75% on target. The Admiral bot sinks this fleet in \d+ shots. Your first record!/,
    );
    await expect(stat(page, "Record")).toHaveText("12");
    await page.keyboard.press("Enter");
    await expect(stat(page, "Afloat")).toHaveText("5");
    await expect(stat(page, "Record")).toHaveText("–");
  },
);

test(
  "a duel in 3D: ships are dragged, the bot fires back, and the win is tallied",
  SLOW,
  async ({ page }) => {
    await openSaved(page, { mode: "duel", extraShot: true }, [[1, RIVAL.placement]], {
      opponent: "easy",
    });
    await expect(page.locator("[data-look=solid]")).toBeVisible();

    await page.keyboard.type("yy");
    const [[boat], [destroyer]] = [await ownCells(page, /Boat/), await ownCells(page, /Destroyer/)];
    const beforeDrag = await placeOf(page, "A0");
    await drag(page, boat, destroyer);
    await expect(page.locator(".status-line")).toContainText("The boat would lie on the");
    await expect(button(page, "Ready")).toBeDisabled();
    expect(await placeOf(page, "A0")).toEqual(beforeDrag);

    await button(page, "Shuffle").click();
    const fleet = await ownCells(page, /Boat|Carrier|Destroyer/);
    await button(page, "Ready").click();
    await expect(page.locator(".status-line")).toHaveText("Your turn.");
    expect(await ownCells(page, /Boat|Carrier|Destroyer/)).toEqual(fleet);

    await click(page, "H5");
    await expect(page.locator(".status-line")).toContainText("the enemy missed. Your turn.");
    expect(await ownCells(page, /water, last shot/)).toHaveLength(1);

    const switcher = await page.evaluateHandle(() =>
      document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
    );
    await switcher.evaluate((webgl) => webgl.loseContext());
    await expect(page.locator(".main-sea .flat-chart")).toBeVisible();
    await cell(page, "A0").click();
    await switcher.evaluate((webgl) => webgl.restoreContext());
    await expect(page.locator("[data-look=solid]")).toBeVisible();
    await click(page, "A1");
    await expect(page.locator(".status-line")).toHaveText("A1: you sank the Boat! Fire again!");

    await page.keyboard.type(RIVAL.cells.slice(2).join(""));
    await expect(await ending(page)).toContainText(/You won!.*10 shots, 90% on target/);
    await expect(stat(page, "You")).toHaveText("1");
  },
);

test(
  "a fleet arranged by gamepad survives a reload, and a shot can be typed ahead",
  SLOW,
  async ({ page }) => {
    await withoutWebGL(page);
    await open(page, "battleship");
    await button(page, "Options").click();
    await page.getByRole("radio", { name: "Cadet" }).check();
    await button(page, "Close").click();
    await (await gamepad(page)).press("B", "A", "left");
    await expect(announced(page)).toContainText(/(Carrier: [A-J]\d to .*){3}/);
    const fleet = await ownCells(page, /Boat|Carrier|Destroyer/);

    // The bot cannot place until the page's messages to its worker have been let through.
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      const released = new Promise((resolve) => (window.releaseWorkers = resolve));
      Worker.prototype.postMessage = function (...message) {
        released.then(() => postMessage.apply(this, message));
      };
    });
    await page.reload();
    await expect.poll(() => ownCells(page, /Boat|Carrier|Destroyer/)).toEqual(fleet);

    await button(page, "Shuffle").click();
    await page.keyboard.type("pd4");
    await expect(page.locator(".status-line")).toContainText("D4 waits");
    await page.evaluate(() => window.releaseWorkers());
    await expect(cell(page, "D4")).toHaveAccessibleName(/last shot/);
  },
);

test(
  "a first visit offers the duel once, and never to a returning player",
  SLOW,
  async ({ page }) => {
    await withoutWebGL(page);
    const visitWith = async (stored) => {
      await page.evaluate(() => localStorage.clear());
      await page.evaluate((entries) => {
        for (const [key, value] of entries) {
          localStorage.setItem(`recreio:${key}`, JSON.stringify({ version: 1, value }));
        }
      }, Object.entries(stored));
      await page.reload();
    };
    const expectSolo = async () => {
      await expect(page.locator(".status-line")).toHaveText("Where is the fleet hiding?");
      await expect(button(page, "Duel a bot")).toBeHidden();
    };

    await open(page, "battleship");
    await button(page, "Play solo").click();
    await expectSolo();
    await page.reload();
    await expectSolo();

    await visitWith({ records: { battleship: { latest: "solo/small/touching", categories: {} } } });
    await expectSolo();

    await visitWith({});
    await expect(button(page, "Duel a bot")).toBeVisible();
    await page.keyboard.press("Enter");
    await expect(page.locator(".status-line")).toHaveText("Place your fleet.");
    await expect.poll(() => ownCells(page, /Boat|Carrier|Destroyer/)).toHaveLength(9);
    await page.reload();
    await expect(page.getByRole("heading", { name: /Cadet/ })).toBeVisible();
  },
);

test("a duel without WebGL: a win with the radar is not tallied", async ({ page }) => {
  await withoutWebGL(page);
  const moves = [
    [0, OWN_PLACEMENT],
    [1, RIVAL.placement],
  ];
  await openSaved(page, { mode: "duel", extraShot: true }, moves, { opponent: "best" });
  await cell(page, "H5").click();
  await expect(page.locator(".status-line")).toContainText("the enemy missed. Your turn.");

  await button(page, "Radar").click();
  await cell(page, "A0").click();
  await expect(page.locator(".status-line")).toContainText(/A0: a hit! Try (A1|B0)/);
  await expect(
    page.getByRole("button", { name: /^(A1|B0), empty, \d+% chance, hint$/ }),
  ).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.type(RIVAL.cells.slice(1).join(""));
  await expect(await ending(page)).toContainText(/You won!.*sets no record/);
  await expect(stat(page, "You")).toHaveText("0");
});

test("two people never see each other's fleet, even across a reload", async ({ page }) => {
  await withoutWebGL(page);
  await open(page, "battleship");
  await page.getByRole("button", { name: "Options" }).click();
  await page.getByRole("radio", { name: "Two people" }).check();
  await button(page, "Close").click();

  // Notes every fleet that is ever on the page, however briefly.
  const watchFleets = () => {
    window.fleetsShown = new Set();
    new MutationObserver(() => {
      const ships = document.querySelectorAll(
        '[aria-label="Your sea"] > :not([aria-label*=empty], [aria-label*=water])',
      );
      const cells = [...ships].map((ship) => ship.ariaLabel.slice(0, 2));
      if (cells.length > 0) window.fleetsShown.add(cells.join());
    }).observe(document, { subtree: true, childList: true, attributes: true });
  };
  const fleetsShown = () => page.evaluate(() => [...window.fleetsShown]);
  const fleet = () => ownCells(page, /Boat|Carrier|Destroyer/);

  await button(page, "I am Player 1").click();
  await page.keyboard.type("nr");
  for (let step = 0; step < 9; step++) await page.keyboard.press("ArrowUp");
  await expect(announced(page)).toContainText(/Carrier: A\d to/);
  await button(page, "Shuffle").click();
  const first = await fleet();
  await expect(page.locator(".ship-outline").first()).toBeAttached();
  await page.keyboard.press("p");
  await expect(button(page, "I am Player 2")).toBeVisible();
  await expect(page.locator(".ship-outline")).toHaveCount(0);

  await page.evaluate(watchFleets);
  await button(page, "I am Player 2").click();
  await expect(page.getByText("Player 2, place your fleet.")).toBeVisible();
  const second = await fleet();
  await button(page, "Ready").click();
  await expect(button(page, "I am Player 1")).toBeVisible();
  expect(await fleetsShown()).toEqual([second.join()]);

  await button(page, "I am Player 1").click();
  await expect.poll(fleet).toEqual(first);
  await page.keyboard.type(second[0] + second[1]);
  await expect(page.locator(".cover")).toContainText(`${second[0]}: a hit!`);

  await page.addInitScript(watchFleets);
  await page.reload();
  await expect(button(page, "I am Player 2")).toBeEnabled();
  expect(await fleetsShown()).toEqual([]);
  await page.keyboard.press("Enter");
  await expect.poll(() => ownCells(page, /hit/)).toEqual([second[0]]);
  expect(await fleetsShown()).toEqual([second.join()]);

  await button(page, "Give up").click();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await expect(await ending(page)).toContainText("Player 2 gave up");
  await expect(cell(page, first[0])).toHaveAccessibleName(/Boat|Carrier|Destroyer/);
  await expect(stat(page, "Player 1")).toHaveText("1");
});

test.describe("with motion", () => {
  test.use(WITH_MOTION);
  test.beforeEach(({ context }) => setFrameRate(context, 15));

  test(
    "nothing is drawn once a shot has settled, and leaving frees the context",
    SLOW,
    async ({ page }) => {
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
    },
  );
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test(
    "a touch aims before it fires, unless cells are large; a pinch never fires",
    SLOW,
    async ({ page }) => {
      await openKnownSea(page);
      await tap(page, "E4");
      await tap(page, "A2");
      await button(page, "Fire at A2").tap();
      await tap(page, "A3");
      await tap(page, "A3");
      await expect(announced(page)).toHaveText("A2: a hit!A3: a hit!");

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
      await expect(stat(page, "Shots")).toHaveText("4");
    },
  );

  test("a finger drags and turns a ship on the flat board", SLOW, async ({ page }) => {
    await withoutWebGL(page);
    await openSaved(page, { mode: "duel" }, [[1, RIVAL.placement]]);
    const boat = () => ownCells(page, /Boat/);
    const start = await boat();
    const corner = start[0] === "A0" ? "J9" : "A0";

    const touch = await finger(page);
    for (const finish of [touch.cancel, touch.up]) {
      await expect.poll(boat).toEqual(start);
      await touch.down(await placeOf(page, start[0]));
      await touch.move(await placeOf(page, corner));
      await expect.poll(boat).toContain(corner);
      await finish();
    }

    const dropped = await boat();
    await tap(page, corner);
    await expect.poll(boat).not.toEqual(dropped);
  });
});
