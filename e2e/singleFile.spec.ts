import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { onlineMessages } from "../src/messages/online.ts";
import {
  announced,
  test as base,
  button,
  ending,
  expect,
  expectAccessible,
  open,
  SLOW,
} from "./arcade.ts";

/** The file is alone in its folder, and the test fails if it asks for anything else. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from it.
  async baseURL({}, use, testInfo) {
    const path = testInfo.outputPath("pen drive ç", "recreio (1).html");
    mkdirSync(dirname(path), { recursive: true });
    copyFileSync("dist/recreio.html", path);
    await use(pathToFileURL(path).href);
  },
});

const goTo = (page, route) => page.evaluate((hash) => location.assign(hash), `#/${route}`);
const emptyCells = (page) => page.getByRole("button", { name: /, empty/ });

async function paste(page, text) {
  await goTo(page, "");
  await button(page, "Link or code").click();
  await page.keyboard.insertText(text);
  await page.keyboard.press("Enter");
}

test("the single file plays a bot, saves, and shares by code", SLOW, async ({ page, baseURL }) => {
  await page.goto(`${baseURL}#/tictactoe`);
  await emptyCells(page).first().click();
  await expect(emptyCells(page)).toHaveCount(7);
  await expect(button(page, onlineMessages.en.playAFriend)).toHaveCount(0);
  await page.reload();
  await expect(emptyCells(page)).toHaveCount(7);

  await goTo(page, "snake");
  await expect(page.getByText("Apples", { exact: true })).toBeVisible();
  await page.keyboard.press("ArrowUp");
  await ending(page);
  await button(page, "Share").click();
  const code = await page.getByRole("textbox", { name: "Code" }).inputValue();
  expect(code).toMatch(/^recreio#\/replay\/[\w-]+$/);
  await expect(button(page, "Save recording")).toBeVisible();

  await paste(page, "hello");
  await expect(page.getByRole("dialog")).toContainText("no Recreio link or code");
  await page.keyboard.press("Escape");
  await paste(page, `Look: ${code}!`);
  await expect(page.getByRole("slider")).toBeVisible();
  await paste(page, "https://school.example/games/#/room/BCD234");
  await expect(page.getByRole("main")).toContainText("has no rooms");

  await goTo(page, "history");
  await page.reload();
  await expect(page.locator('a[href^="#/history/"]')).toHaveCount(1);
});

test(
  "a bot in the single file reaches neither storage nor the network",
  SLOW,
  async ({ page, baseURL, faults }) => {
    const asked = [];
    const server = createServer((request, response) => {
      asked.push(request.url);
      response.end();
    });
    await once(server.listen(0, "127.0.0.1").unref(), "listening");
    const probe = `http://127.0.0.1:${server.address().port}/probe`;

    await page.goto(`${baseURL}#/lab/tictactoe/bot`);
    await page.locator(".cm-content").press("ControlOrMeta+a");
    await page.keyboard.insertText(`const ways = {
    indexedDB: () => indexedDB.open("recreio"),
    fetch: () => fetch("${probe}", { mode: "no-cors" }),
    script: () => importScripts("${probe}"),
    library: () => import("recreio"),
  };
  const reached = [];
  for (const [name, way] of Object.entries(ways)) {
    try { await way(); reached.push(name); } catch {}
  }
  console.log(reached);
  export default (view) => view.legal[0];`);
    await page.keyboard.press("ControlOrMeta+Enter");

    await expect(page.locator(".bot-printed samp")).toHaveText(['["library"]']);
    server.close();
    expect(asked).toEqual([]);
    // The browser reports each refusal, and here that is no fault.
    faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("/probe")));
  },
);

test("the single file has its fonts, the editor and 3D", SLOW, async ({ page, baseURL }) => {
  await page.goto(baseURL);
  await expect(page.getByText("saved in this browser")).toBeVisible();
  await expectAccessible(page);
  const fonts = () => page.evaluate(() => [...document.fonts].map(({ status }) => status));
  await expect.poll(fonts).toEqual(["loaded", "loaded"]);

  await goTo(page, "caper/editor");
  await expect(page.locator(".editor-verdict")).toContainText("Can be won");

  await goTo(page, "battleship");
  await expect(page.locator("[data-look=solid]")).toBeVisible();
  await page.keyboard.type("c5");
  await expect(announced(page)).toContainText(/C5: (water|a hit)/);
});

const onDisk = base.extend({ baseURL: pathToFileURL("dist/web/").href });

onDisk("the site's page, opened from a disk, leads to the single file", SLOW, async ({ page }) => {
  await page.goto("index.html#/lab", { waitUntil: "commit" });
  await expect(page).toHaveURL(/recreio\.html#\/lab$/);
  await expect(page.getByRole("main")).toBeVisible();
});

base("the site offers the single file for download", async ({ page }) => {
  await open(page, "");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download as one file" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("recreio.html");
  expect(readFileSync(await download.path()).equals(readFileSync("dist/recreio.html"))).toBe(true);
});
