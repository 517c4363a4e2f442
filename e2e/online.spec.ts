/** Playing a friend by link. Each browser context stands for one device. */
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "libsql";
import sirv from "sirv";
import { SCHOOL } from "../playwright.config.ts";
import { startScratchServer } from "../scripts/scratchServer.ts";
import { battleshipMessages } from "../src/messages/games/battleship/play.ts";
import { onlineMessages } from "../src/messages/online.ts";
import {
  announced,
  test as base,
  button,
  ending,
  expect,
  expectAccessible,
  SLOW,
  stat,
} from "./arcade.ts";

const test = base.extend({
  /** Opens an address on a new device, with Batalha Naval drawn flat, which is quicker. */
  device: async ({ browser, faults }, use) => {
    const contexts = [];
    await use(async (address, options = {}) => {
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      contexts.push(context);
      context.on("weberror", (event) => faults.push(event.error().message));
      await context.addInitScript(() => {
        HTMLCanvasElement.prototype.getContext = () => null;
      });
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  /** Serves on loopback, and gives the port. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from it.
  listen: async ({}, use) => {
    const server = createServer();
    await use(async (handler) => {
      await once(server.on("request", handler).listen(0, "127.0.0.1"), "listening");
      return server.address().port;
    });
    server.close().closeAllConnections();
  },
});

async function invite(host) {
  await button(host, "Play a friend").click();
  return host.getByLabel("Invite link", { exact: true }).inputValue();
}

async function expectStatus(page, text) {
  // Playwright's own polling backs off, and a match is dozens of these waits.
  await page.waitForFunction(
    (wanted) => document.querySelector(".status")?.textContent.includes(wanted),
    text,
  );
}

/** The two pages play in turn. */
async function alternate(pages, cells) {
  for (const [index, cell] of cells.entries()) {
    const page = pages[index % 2];
    await expectStatus(page, "Your turn");
    await page.keyboard.type(cell);
    await page.waitForFunction(
      () => !document.querySelector(".status")?.textContent.includes("Your turn"),
    );
  }
}

async function giveUp(page) {
  await button(page, "Give up").click();
  await button(page.getByRole("dialog"), "Give up").click();
}

async function expectHistory(page, results) {
  await page.goto(page.url().replace(/#.*/, "#/history"));
  await expect(page.locator("option:checked")).toContainText("Against a friend");
  await expect(page.getByText("Losses", { exact: true })).toBeVisible();
  await expect(page.locator(".history-matches a")).toHaveText(results);
}

test("two devices finish Jogo da Velha and a rematch, whatever interrupts them", {
  tag: "@slow",
}, async ({ device, baseURL }) => {
  const host = await device(`${baseURL}#/tictactoe`);
  const link = await invite(host);
  await expect(host.getByRole("dialog")).toContainText("works only on this computer");
  await host.getByLabel("Your nickname").fill("<b>João</b>");
  await expectAccessible(host);

  const guest = await device(baseURL);
  await button(guest, "Link or code").click();
  await guest.getByRole("textbox").fill(link.slice(-6).toLowerCase());
  await guest.keyboard.press("Enter");
  await expectStatus(guest, "<b>João</b>'s turn.");
  await button(host, "Play").click();
  await alternate([host, guest], ["a1", "b1"]);

  await guest.getByRole("link", { name: "Games" }).click();
  await expect(button(host, "Friend is away")).toBeVisible();
  await guest.reload();
  await guest.getByRole("link", { name: "Tic-Tac-Toe · <b>João</b>" }).click();
  await expect(button(host, "Friend is here")).toBeVisible();

  await host.context().setOffline(true);
  await host.keyboard.type("a2");
  await expectStatus(host, "Your move is kept");
  await host.context().setOffline(false);
  await alternate([guest, host], ["b2", "a3"]);
  await expect(await ending(guest)).toContainText("<b>João</b> won");

  await host.reload();
  await button(host, "Rematch").click();
  await expect(announced(guest)).toContainText("wants a rematch!");
  await expectAccessible(guest);
  await button(guest, "Rematch").click();
  await expectStatus(guest, "Your turn. You are X.");
  await alternate([guest, host], ["b2", "a1"]);
  await giveUp(guest);
  await expect(host.locator(".ending")).toContainText("Your friend gave up.");
  await expect(stat(host, "You")).toHaveText("2");

  await expectHistory(host, [/Won · 3 moves/, /Won · 5 moves/]);
  await host.getByRole("link", { name: "Games" }).click();
  await expect(host.locator(".game-card").first()).toContainText("Won 2 of 2");
  await expectHistory(guest, [/Lost · 3 moves/, /Lost · 5 moves/]);
  await guest.locator(".history-matches a").last().click();
  await guest.getByRole("slider").press("End");
  await expect(guest.getByRole("main")).toContainText("<b>João</b> won");
});

test(
  "Batalha Naval and its rematch outlast a restart, a failed write and a reload",
  SLOW,
  async ({ device }) => {
    const folder = mkdtempSync(join(tmpdir(), "recreio-rooms-"));
    const options = { database: { file: join(folder, "rooms.db") }, report() {} };
    let server = await startScratchServer(options);

    function alterDatabase(statement) {
      const database = new Database(options.database.file);
      database.exec(statement);
      database.close();
    }

    /** Hands in the fleet that was drawn, and gives its cells. */
    async function placeFleet(page) {
      await button(page, "Ready").click();
      const cells = page
        .locator(".own-sea")
        .getByRole("button", { name: /Boat|Carrier|Destroyer/ });
      await expect(cells).toHaveCount(9);
      return cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel.slice(0, 2)));
    }

    try {
      const host = await device(`${server.url}#/battleship`);
      await button(host, "Options").click();
      await expect(host.getByRole("radio", { name: "Solo" })).toBeChecked();
      await expect(host.getByLabel("a hit earns another shot")).toBeEnabled();
      await button(host, "Close").click();
      const guest = await device(await invite(host));
      await expect(host.getByRole("dialog")).toBeHidden();
      const hostsFleet = await placeFleet(host);
      await expect(button(host, battleshipMessages.en.radar.label)).toBeHidden();
      await expect(button(host, "Give up")).toBeEnabled();
      await expectAccessible(host);

      await server.close();
      await expect(button(guest, "Reconnecting…")).toBeVisible();
      const guestsFleet = await placeFleet(guest);
      server = await startScratchServer({ ...options, port: Number(new URL(server.url).port) });
      await expectStatus(host, "Your turn");

      alterDatabase(
        "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT RAISE(FAIL, 'disk full'); END",
      );
      await host.keyboard.type(guestsFleet[0]);
      await expectStatus(host, "could not save");
      alterDatabase("DROP TRIGGER full");
      await host.reload();

      const shots = guestsFleet.slice(1).flatMap((cell, index) => [hostsFleet[index], cell]);
      await alternate([guest, host], shots);
      await expect(host.locator(".ending")).toContainText("You won!");
      await expect(stat(host, "Shots")).toHaveText("9");

      for (const page of [host, guest]) await button(page, "Rematch").click();
      const [target] = await placeFleet(host);
      await placeFleet(guest);
      await alternate([guest], [target]);
      await giveUp(host);
      await expect(guest.locator(".ending")).toContainText("Your friend gave up");

      for (const page of [host, guest]) await button(page, "Rematch").click();
      await expectStatus(guest, "Place your fleet");
      await giveUp(guest);
      await expect(host.locator(".ending")).toContainText("Not a shot was fired.");
      await expectHistory(guest, [/Lost/, /Won/, /Lost/]);
    } finally {
      await server.close();
      rmSync(folder, { recursive: true });
    }
  },
);

test(
  "on plain http, behind a proxy's sub-folder, each browser gets one seat",
  SLOW,
  async ({ device, listen, baseURL }) => {
    // It passes no WebSocket on, so the page has to poll.
    const port = await listen((asked, response) => {
      if (!asked.url.startsWith("/games/") || asked.headers.upgrade) {
        return response.writeHead(404).end();
      }
      const { method, headers } = asked;
      const passed = request(baseURL + asked.url.slice("/games/".length), { method, headers });
      passed.on("response", (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      );
      passed.on("error", () => response.destroy());
      response.on("close", () => passed.destroy());
      asked.pipe(passed);
    });
    const site = `http://${SCHOOL}:${port}/games/`;

    const host = await device(`${site}#/tictactoe`);
    expect(await host.evaluate(() => isSecureContext)).toBe(false);
    const link = await invite(host);
    expect(link.replace(site, "")).toMatch(/^#\/room\/\w{6}$/);
    await expect(host.getByRole("dialog")).not.toContainText(onlineMessages.en.onlyHere);

    const hostsOtherTab = await host.context().newPage();
    await hostsOtherTab.goto(link);
    await expect(hostsOtherTab.getByLabel("Invite link")).toHaveValue(link);

    const guest = await device(site);
    const guestsTabs = [guest, await guest.context().newPage()];
    await guestsTabs[1].goto(site);
    await Promise.all(guestsTabs.map((tab) => tab.goto(link)));
    await expect(host.getByRole("dialog")).toBeHidden();
    await alternate([host], ["b2"]);
    for (const tab of guestsTabs) await expectStatus(tab, "Your turn. You are O.");

    const third = await device(link, { locale: "pt-BR" });
    await expect(third.getByRole("main")).toContainText("Esta sala está cheia");
    await third.goto(`${site}#/room/222222`);
    await expect(third.getByRole("main")).toContainText("Não há sala com este código");
  },
);

test("a static host, and no connection, are explained", SLOW, async ({ device, listen }) => {
  const files = sirv("dist/web");
  let answersEverything = false;
  const port = await listen((asked, response) =>
    files(asked, response, () => {
      response.statusCode = answersEverything ? 200 : 404;
      response.end(readFileSync("dist/web/index.html"));
    }),
  );
  const page = await device(`http://127.0.0.1:${port}/#/tictactoe`);

  async function expectExplanation(text) {
    await button(page, "Play a friend").click();
    await expect(page.getByRole("dialog")).toContainText(text);
    await page.keyboard.press("Escape");
  }

  await expectExplanation("no game server");
  answersEverything = true;
  await expectExplanation("no game server");
  await page.context().setOffline(true);
  await expectExplanation("this device is offline");
  await page.context().setOffline(false);

  await page.goto(`http://127.0.0.1:${port}/#/room/BCD234`);
  await expect(page.getByRole("main")).toContainText("no game server");
});
