import { readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { startScratchServer } from "../scripts/scratchServer.ts";
import {
  announced,
  button,
  ending,
  expect,
  expectAccessible,
  open,
  SLOW,
  stat,
  test,
} from "./arcade.ts";
import { startStaticHost } from "./staticHost.ts";

const PRECACHE_BUDGET_BYTES = 1_000_000;

test.use({ serviceWorkers: "allow", viewport: { width: 740, height: 360 } });

const readyMark = (page) => page.getByText("Works offline");
const offer = (page) => button(page, "New version");
const marks = (page) => page.getByRole("button", { name: /^[A-C]\d, [XO]/ });
const nextBuildScript = (page) => page.locator('script[src$=".next.js"]');
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Each test has a host of its own and stops it, so that nothing can reach the network unseen. */
function testOn(startHost) {
  return test.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from it.
    async host({}, use) {
      const host = await startHost();
      await use(host);
      await host.stop();
    },
    baseURL: ({ host }, use) => use(host.url),
  });
}

const onOwnServer = testOn(async () => {
  const server = await startScratchServer();
  return { url: server.url, stop: server.close };
});
const onStaticHost = testOn(startStaticHost);
const onCarelessHost = testOn(() => startStaticHost({ isCareless: true }));

async function visit(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  await expect(readyMark(page)).toBeVisible();
  return page;
}

/** Changes screen without loading the page again. */
function goTo(page, route) {
  return page.evaluate((hash) => location.assign(hash), `#/${route}`);
}

function returnToTab(page) {
  return page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

async function expectBotToReply(page) {
  const before = await marks(page).count();
  await page
    .getByRole("button", { name: /, empty/ })
    .first()
    .click();
  await expect(marks(page)).toHaveCount(before + 2);
}

async function expectEditorToSolve(page) {
  await goTo(page, "caper/editor");
  await expect(page.locator(".editor-verdict")).toContainText("Can be won Par 2");
}

onOwnServer(
  "one visit to the home page makes everything work offline",
  SLOW,
  async ({ context, host }) => {
    const home = await visit(context, "./");
    await expectAccessible(home);

    const stored = await home.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => new URL(url).pathname);
    });

    // The browser's ordinary cache could hide a missing font or script from the rest of this test.
    const assets = readdirSync("dist/web/assets").filter((name) => !/\.(gz|br)$/.test(name));
    expect(stored).toEqual(expect.arrayContaining(assets.map((name) => `/assets/${name}`)));

    expect(stored).not.toContain("/recreio.html");
    const sizes = stored.map((path) => gzipSync(readFileSync(join("dist/web", path))).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(PRECACHE_BUDGET_BYTES);

    await home.close();
    await host.stop();
    await context.setOffline(true);
    const failed = [];
    context.on("requestfailed", (request) => failed.push(request.url()));
    const page = await visit(context, "./?from=a-chat-app");

    await goTo(page, "tictactoe");
    await expectBotToReply(page);

    await goTo(page, "snake");
    await expect(stat(page, "Apples")).toHaveText("0");
    await page.keyboard.press("ArrowUp");
    await expect(await ending(page)).toContainText("You hit the fence");

    await goTo(page, "caper");
    await expect(stat(page, "Leaps")).toHaveText("0");
    await page.keyboard.press("h");
    await expect(page.getByRole("main").getByText(/power \d+\. The way out is/)).toBeVisible();
    await page.keyboard.press("Space");
    await expect(stat(page, "Leaps")).toHaveText("1");

    await expectEditorToSolve(page);

    await goTo(page, "battleship");
    await expect(page.locator("[data-look=solid]")).toBeVisible();
    await page.keyboard.type("c5");
    await expect(announced(page)).toContainText(/C5: (water|a hit)/);

    expect(failed.filter((url) => !url.endsWith("/sw.js"))).toEqual([]);
  },
);

onStaticHost(
  "an update waits to be accepted, and spares a game in another tab",
  SLOW,
  async ({ context, host }) => {
    host.upload("school/games");
    const home = await visit(context, "school/games/");
    const playing = await visit(context, "school/games/");
    await goTo(playing, "tictactoe");
    await expectBotToReply(playing);
    await expect(offer(home)).toBeHidden();

    await host.uploadNextBuild("school/games");
    await returnToTab(home);
    await expect(offer(home)).toBeVisible();
    await home.reload();
    await expect(readyMark(home)).toBeVisible();
    await expect(nextBuildScript(home)).toHaveCount(0);

    await host.stop();
    await offer(home).click();
    await expect(nextBuildScript(home)).toHaveCount(1);
    await expect(readyMark(home)).toBeVisible();
    await expect(offer(home)).toBeHidden();

    // The old tab goes on, even to a screen and a worker that it had not loaded.
    await expect(offer(playing)).toBeHidden();
    await expect(marks(playing)).toHaveCount(2);
    await expectEditorToSolve(playing);
    await goTo(playing, "tictactoe");
    await expect(marks(playing)).toHaveCount(2);
    await expectBotToReply(playing);
    await goTo(playing, "snake");
    await expect(stat(playing, "Apples")).toHaveText("0");
    await playing.keyboard.press("ArrowUp");
    await ending(playing);
    await expect(nextBuildScript(playing)).toHaveCount(0);
    expect(await cacheNames(playing)).toHaveLength(2);

    await home.close();
    await offer(playing).click();
    await expect(nextBuildScript(playing)).toHaveCount(1);
    await goTo(playing, "tictactoe");
    await expect(marks(playing)).toHaveCount(4);
    await expect.poll(() => cacheNames(playing)).toHaveLength(1);
  },
);

onStaticHost(
  "a half-done upload is not offered, and copies keep apart",
  SLOW,
  async ({ context, host }) => {
    host.upload("games-2");
    host.upload("games");
    await (await visit(context, "games-2/")).close();
    const page = await visit(context, "games/");
    const before = await cacheNames(page);

    const assets = join(await host.uploadNextBuild("games"), "assets");
    const late = join(
      assets,
      readdirSync(assets).findLast((name) => name.endsWith(".next.js")),
    );
    renameSync(late, `${late}.part`);
    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      return worker.state;
    });
    expect(outcome).toBe("redundant");
    expect(await cacheNames(page)).toEqual(before);
    await expect(offer(page)).toBeHidden();

    renameSync(`${late}.part`, late);
    await returnToTab(page);
    await offer(page).click();
    await expect(nextBuildScript(page)).toHaveCount(1);
    await expect.poll(() => cacheNames(page)).not.toContain(before[1]);

    // Another site of the origin clears a cache that is not its own.
    await page.evaluate(async () => caches.delete((await caches.keys()).at(-1)));
    await page.reload();
    await expect(readyMark(page)).toBeVisible();

    await host.stop();
    await expectEditorToSolve(await visit(context, "games/"));
    const other = await visit(context, "games-2/index.html");
    await expectEditorToSolve(other);
    await expect(nextBuildScript(other)).toHaveCount(0);
  },
);

onCarelessHost("a page that stood in for an asset is not kept", SLOW, async ({ context, host }) => {
  const assets = join(host.upload("games"), "assets");
  // The editor needs the script that holds its verdict, and the home page does not.
  const name = readdirSync(assets).find(
    (each) => each.endsWith(".js") && readFileSync(join(assets, each)).includes("editor-verdict"),
  );
  const late = join(assets, name);
  renameSync(late, `${late}.part`);

  const page = await context.newPage();
  await page.goto("games/icon.svg");
  await page.evaluate(async (path) => (await fetch(path)).text(), `assets/${name}`);
  renameSync(`${late}.part`, late);

  const home = await visit(context, "games/");
  await host.stop();
  await expectEditorToSolve(home);
});

onStaticHost(
  "it installs from a folder, with a shortcut to each game",
  { tag: "@slow" },
  async ({ context, host, request }) => {
    host.upload("games");
    const page = await visit(context, "games/");

    const devtools = await context.newCDPSession(page);
    const { errors, manifest, data } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest.id).toBe(page.url());
    const links = await page.locator(".game-card a").evaluateAll((all) => all.map((a) => a.href));
    expect(links).not.toEqual([]);
    expect(manifest.shortcuts.map(({ url }) => url)).toEqual(links);
    const inEnglish = JSON.parse(data).shortcuts.map(
      (each) => each.name_localized?.en ?? each.name,
    );
    await expect(page.locator(".game-card h2")).toHaveText(inEnglish);
    expect(manifest.icons).toHaveLength(3);
    for (const { url, sizes } of manifest.icons) {
      const png = await (await request.get(url)).body();
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }

    // A browser under test never offers installation by itself.
    await page.evaluate(() => {
      const prompt = async () => document.body.setAttribute("data-prompted", "");
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
    await button(page, "Install").click();
    await expect(page.locator("[data-prompted]")).toBeAttached();
    await expect(button(page, "Install")).toBeHidden();
  },
);

test(
  "without service workers, as on plain http, it plays and shows no mark",
  SLOW,
  async ({ page }) => {
    await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await open(page, "tictactoe");
    await expectBotToReply(page);
    await goTo(page, "");
    await expect(page.getByRole("heading", { name: "Recreio" })).toBeVisible();
    await expect(readyMark(page)).toBeHidden();
  },
);

test.describe("in Safari", () => {
  test.use({ serviceWorkers: "block" });

  test(
    "a player with something to lose is warned once, and saves a backup",
    SLOW,
    async ({ page }) => {
      const warning = page.getByText("seven days");
      await page.addInitScript(() =>
        Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }),
      );
      await open(page, "");
      await expect(warning).toBeHidden();

      await goTo(page, "snake");
      await expect(stat(page, "Apples")).toHaveText("0");
      await page.keyboard.press("ArrowUp");
      await ending(page);
      await goTo(page, "");
      await expect(warning).toBeVisible();

      await button(page, "How to install").click();
      await expect(page.getByRole("dialog")).toContainText("Add to Home Screen");
      await Promise.all([page.waitForEvent("download"), button(page, "Save a backup").click()]);
      await expect(page.getByRole("alert")).toContainText("Backup saved, with 1 match.");

      await page.reload();
      await expect(page.getByRole("main")).toBeVisible();
      await expect(warning).toBeHidden();
    },
  );
});
