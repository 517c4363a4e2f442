import { readFileSync } from "node:fs";
import { REFERENCE_MAP } from "../src/games/caper/referenceMap.ts";
import { formatLevelLink } from "../src/web/games/caper/levelLink.ts";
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
  press,
  SLOW,
  stat,
  test,
} from "./arcade.ts";

const HOSTILE_NAME = "<img src=x onerror=alert(1)> ação";
const FLOOR = 20;

const cell = (page, name) => page.locator(`.cell-grid [aria-label^="${name},"]`);
const cellsOf = (page, block) => page.locator(`.cell-grid [aria-label*=", ${block}"]`);
const verdict = (page) => page.locator(".editor-verdict [aria-busy=false]");
const listedLevels = (page) => page.locator(".editor-my-levels .editor-level");

async function middleOf(page, name) {
  const { x, y, width, height } = await cell(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** In one jump from each cell to the next, as a very fast hand would. */
async function drag(page, names, button = "left") {
  for (const [index, name] of names.entries()) {
    const { x, y } = await middleOf(page, name);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down({ button });
  }
  await page.mouse.up({ button });
}

function drop(page, files) {
  return page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
    const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector("main").dispatchEvent(drop);
  }, Object.entries(files));
}

test("a level is drawn, solved and tried by mouse, keys and gamepad", SLOW, async ({ page }) => {
  await open(page, "caper/editor");
  await expect(verdict(page)).toHaveText("Can be won Par 2");

  await button(page, "Bomb").click();
  await drag(page, ["H13", "H1", "L1", "L13"]);
  await expect(cellsOf(page, "Bomb")).toHaveCount(29);
  await expect(verdict(page)).toHaveText("Cannot be won No exit within reach");
  await expect(cellsOf(page, "within reach")).toHaveCount(3);

  await drag(page, ["L3", "L13"], "right");
  await expect(verdict(page)).toContainText("Can be won");
  await button(page, "Measure the ease").click();
  await expect(verdict(page)).toContainText(/ease \d+%/);

  await press(page, "p");
  await expect(stat(page, "Par")).toHaveText("2");
  await press(page, "Space");
  await expect(stat(page, "Leaps")).toHaveText("1");
  await press(page, "p");
  await expect(cellsOf(page, "Bomb")).toHaveCount(18);
  await press(page, "Control+z");
  await expect(cellsOf(page, "Bomb")).toHaveCount(29);

  await press(page, "3", "f");
  await drag(page, ["J5"]);
  await expect(cellsOf(page, "Ice")).toHaveCount(3 * 12 - 1);
  await press(page, "Control+z", "Control+z", "Control+y");
  await expect(cellsOf(page, "Ice")).toHaveCount(0);
  await expect(cellsOf(page, "Bomb")).toHaveCount(29);

  await press(page, "7", "r", "Space", "ArrowDown", "ArrowLeft", "Space", "Delete", "t", "Space");
  await expect(cellsOf(page, "Gem")).toHaveCount(3);
  await expect(cell(page, "I6")).toHaveAccessibleName("I6, Empty, start");
  await expect(announced(page)).toContainText("The start moved here.");

  const pad = await gamepad(page);
  await pad.press("B", "up", "up");
  await pad.down("A");
  await pad.press("right");
  await pad.up("A");
  await expect(cellsOf(page, "Key")).toHaveCount(2);
  await pad.press("Y");
  await expect(button(page, "Edit")).toBeVisible();

  await page.reload();
  await expect(cellsOf(page, "Key")).toHaveCount(2);

  // As a screen reader does it.
  await cell(page, "A1").dispatchEvent("click");
  await cell(page, "A1").focus();
  await press(page, "ArrowRight", "Enter");
  await expect(cell(page, "B1")).toBeFocused();
  await expect(cellsOf(page, "Stone")).toHaveCount(FLOOR + 2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test(
    "one finger paints at once, and a second takes that back and zooms",
    SLOW,
    async ({ page }) => {
      await open(page, "caper/editor");
      await expect(verdict(page)).toBeVisible();
      const touch = await finger(page);
      const [left, right] = [await middleOf(page, "H5"), await middleOf(page, "L5")];

      await button(page, "Eraser").tap();
      await touch.down(await middleOf(page, "J14"));
      await expect(verdict(page)).toContainText("The first fall is fatal");
      await touch.cancel();
      await expect(verdict(page)).toContainText("Can be won");

      await button(page, "Stone").tap();
      await touch.down(left);
      await touch.down(left, right);
      await touch.move({ ...left, x: left.x - 60 }, { ...right, x: right.x + 60 });
      await touch.up();
      await expect
        .poll(async () => (await cell(page, "J5").boundingBox()).width)
        .toBeGreaterThan(44);
      await expect(button(page, "Undo")).toBeDisabled();

      await touch.down(await middleOf(page, "I6"));
      await touch.move(await middleOf(page, "K6"));
      await touch.up();
      await expect(cell(page, "J6")).toHaveAccessibleName("J6, Stone");
      await expect(cellsOf(page, "Stone")).toHaveCount(FLOOR + 3);
    },
  );
});

test(
  "files are imported whole or not at all, and no level is lost",
  SLOW,
  async ({ page, context }) => {
    await open(page, "caper/editor");
    const otherTab = await context.newPage();
    await open(otherTab, "caper/editor");
    await drag(otherTab, ["A1"]);
    await expect(cellsOf(otherTab, "Stone")).toHaveCount(FLOOR + 1);
    await page.bringToFront();

    await drop(page, {
      "Cave01.map": REFERENCE_MAP,
      "Cave02.map": REFERENCE_MAP.replace("\n1 ", "\n42 "),
      "film.map": "0".repeat(70_000),
    });
    const notes = page.getByRole("alert").filter({ hasText: "imported" });
    await expect(notes).toContainText("Cave02.map: Line 3: there is no block 42.");
    await expect(notes).toContainText("film.map: A level file is at most 64 KiB.");
    await expect(listedLevels(page)).toHaveText(["My level"]);

    const chooser = page.waitForEvent("filechooser");
    await button(page, "Import").click();
    const buffer = Buffer.from(`\uFEFF${REFERENCE_MAP}`, "utf16le");
    const names = ["Cave03.csv", "Cave01.map.txt"];
    await (await chooser).setFiles(names.map((name) => ({ name, mimeType: "text/plain", buffer })));
    await expect(page.getByText("Series Cave: 1 level. Number 2 is missing")).toBeVisible();
    await drop(page, { "Cave01.map": REFERENCE_MAP, "Cave02.map": REFERENCE_MAP });
    await expect(notes).toHaveText("1 level imported. 1 was already here.");
    await expect(page.getByText("Series Cave: 3 levels.")).toBeVisible();

    await button(page, "Delete Cave01").click();
    await expect(listedLevels(page)).toHaveText(["Cave02", "Cave03", "My level"]);
    await press(page, "Enter");
    await button(page, "Clear the sheet").click();
    await expect(cellsOf(page, "Spring")).toHaveCount(0);
    await button(page, "Undo").click();
    await expect(cellsOf(page, "Spring")).toHaveCount(2);

    await button(otherTab, "My levels").click();
    await expect(listedLevels(otherTab)).toHaveText(["Cave01", "Cave02", "Cave03", "My level"]);
  },
);

test("a level goes out as a file and as a link, which plays it", SLOW, async ({ page }) => {
  // As on plain http.
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await open(page, "caper/editor");
  await button(page, "My levels").click();
  await button(page, "Bomb tunnel").click();
  await button(page, "My levels").click();
  await page.getByLabel("Name of this level").fill(HOSTILE_NAME);
  await expect(listedLevels(page)).toHaveText([HOSTILE_NAME]);
  await expectAccessible(page);
  await press(page, "Enter");

  await button(page, "Share").click();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  const download = page.waitForEvent("download");
  await button(page, "Download .map").click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe(REFERENCE_MAP);

  await button(page, "Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await page.locator("dialog input").evaluate((field) => {
    field.addEventListener("paste", (event) => {
      window.pasted = event.clipboardData.getData("text");
    });
  });
  await press(page, "Control+v");
  const link = await page.evaluate(() => window.pasted);

  await page.goto(link.slice(0, -9));
  await expect(page.getByText("This link was cut short")).toBeVisible();
  await page.goto(link);
  await expect(page.getByRole("heading", { level: 1 })).toContainText(HOSTILE_NAME);
  await expect(stat(page, "Par")).toHaveText("8");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a link stores nothing until a copy is kept", async ({ page }) => {
  const overTheEdge = `0 0 ${"0 ".repeat(280)}`;
  const storage = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => /caper/.test(key)));
  await open(page, `level/${formatLevelLink({ name: "Cliff", map: overTheEdge })}`);
  await expect(await ending(page)).toContainText("What a fall!");
  expect(await storage()).toEqual([]);

  await button(page, "Keep a copy").click();
  await expect.poll(storage).not.toEqual([]);
  await page.getByRole("link", { name: "Edit" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Level editor Cliff");
  await expect(verdict(page)).toHaveText("Cannot be won The first fall is fatal");
});
