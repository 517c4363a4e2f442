/** One tour of the built arcade, made in each of the engines that the other browser tests leave out. */
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { startScratchServer } from "../../scripts/scratchServer.ts";
import { SAMPLES } from "../../src/formats/links.testing.ts";
import { games } from "../../src/games/registry.ts";
import { gameIntroductions } from "../../src/messages/games/introductions.ts";
import { ENGINES, startBrowser } from "./browsers.ts";
import { KEYS, pageOf } from "./page.ts";

const GAMES = Object.keys(games);
const titleOf = (game) => gameIntroductions.en[game].title;

/** Each route, and words that only its screen shows. Rooms and past matches come later. */
const ROUTES = [
  ["", /History.*Tic-Tac-Toe/],
  ["nowhere", "This page was torn out"],
  ["history", "Backup"],
  ["lab", "Write a bot"],
  ["caper/editor", "Can be won"],
  ...GAMES.flatMap((game) => [
    [game, new RegExp(`${titleOf(game)}.* Options`)],
    [`lab/${game}`, "See the code:"],
    [`lab/${game}/bot`, "How a bot works"],
  ]),
  [`level/${SAMPLES.level}`, "Ação 1"],
  [`replay/${SAMPLES.replay}`, "Replay"],
  [`challenge/${SAMPLES.snakeChallenge}`, "To beat"],
];

/** Line 3 of a bot for Cobrinha, and what the page says of it. */
const SLIPS = [
  ['view.aple ?? 0; return "U";', /line 3: view has no field aple. Did you mean apple\?/],
  ['const { width } = view; return "U";', /line 3: .* Did you mean setup.width\?/],
  [
    'return view.apple.x > 1 ? "U" : "D";',
    /line 3: .* is a number.* view.apple % view.setup.width/,
  ],
  ["view.bodi[0];", /Line 3: view has no field bodi. Did you mean body\?/],
  ['const best = { move: "U" }; return best.mvoe;', /Line 3: .*undefined.* Did you mean move\?/],
  ['const best = { move: "U" }; return best;', /Line 3: .* Did you mean best.move\?/],
  ['const way: string = "cima"; return way;', /Line 3: .*"cima".* Did you mean "U"\?.*"R"/],
  ["return “U”;", /Line 3: .*quotes are curly/],
  ["veiw.body;", /Line 3: Nothing is called veiw. Did you mean view\?/],
  ["const f = () => f(); f();", /Line 3: f calls itself without end/],
  ['return caper.parseMove("?");', /Line 3: The bot stopped with an error. The library refused/],
  ["const list = []; for (;;) list.push(1);", /Line 3: list grows without end/],
  ["let i = 0; while (i < 10) {}", /Line 3: This loop did not end/],
];

describe.each(Object.keys(ENGINES))("%s", (engine) => {
  let server = null;
  let browser = null;
  let page = null;

  beforeAll(async () => {
    server = await startScratchServer();
    browser = await startBrowser(engine);
    await browser.send("SetWindowRect", { width: 1000, height: 760 });
    page = pageOf(browser.send);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });
  afterEach(async () => {
    expect(await page.faults()).toEqual([]);
    expect(await page.text()).not.toMatch(/the ink smudged|too old|did not load/);
  });

  const open = (route, site = server.url) => page.open(`${site}#/${route}`);

  async function runBot(code) {
    // The editor places its cursor a moment after a click, which can undo the selection.
    async function paste() {
      await page.click("textbox", /code/i);
      await page.control("a");
      // Typed keys would be indented and completed, so the code arrives all at once.
      await page.evaluate((text) => document.execCommand("insertText", false, text), code);
      return (await page.find("textbox", /code/i)).value;
    }
    await expect.poll(paste).toBe(code.replaceAll("\n", ""));
    await page.control(KEYS.enter);
  }

  test.each(ROUTES.map(([route, words]) => [route.slice(0, 20), route, words]))(
    "opens #/%s",
    async (_, route, words) => {
      await open(route);
      await page.expectText(words);
    },
  );

  test("a mark is answered, and the match goes into the history", async () => {
    await open("tictactoe");
    await page.click("button", /^B2/);
    await page.find("button", /^[A-C]\d, O/);
    // The first free cell, until the match ends.
    await expect
      .poll(async () => {
        const text = await page.text();
        if (text.includes("Your turn"))
          await page.type(
            (await page.find("button", /^[A-C]\d, empty/)).name.slice(0, 2).toLowerCase(),
          );
        return text;
      })
      .toMatch("Play again");

    await page.click("link", "Games");
    await page.click("link", /History/);
    await page.click("link", /\d moves/);
    await page.expectText("Replay");
  });

  test("the snake sets off", async () => {
    await open("snake");
    const { name: atStart } = await page.find("img", /row \d+/);
    await page.type(KEYS.up);
    await expect.poll(async () => (await page.find("img", /row \d+/)).name).not.toBe(atStart);
  });

  test("the Traço leaps", async () => {
    await open(`challenge/${SAMPLES.caperChallenge}`);
    await page.drag("img", /^A sheet/, { x: 20, y: 60 });
    await page.expectText("Leaps 1");
  });

  test("a shot is fired", async () => {
    await open("battleship");
    await page.find("button", /^C5/);
    await page.type("c5");
    await page.expectText("Shots 1");
  });

  test("a lab bot plays a match", async () => {
    await open("lab/tictactoe/bot");
    await runBot(
      'export default (view) => { console.log("free", view.legal.length); return view.legal[0]; };',
    );
    await page.expectText(/free \d/);
  });

  test("each slip in a bot is named, with its line", async () => {
    await open("lab/snake/bot");
    for (const [slip, words] of SLIPS) {
      await runBot(`import { caper } from "recreio";\nexport default (view) => {\n${slip}\n};`);
      await page.expectText(words);
      expect(await page.text()).not.toMatch(/Resignation|gave up/);
    }
  });

  test("a friend joins a room, and each sees the other's move", async () => {
    await open("tictactoe");
    await page.click("button", "Play a friend");
    const { value: link } = await page.find("textbox", "Invite link");

    // Another name for this machine has storage of its own, as another device would.
    const friendsLink = link.replace("127.0.0.1", "localhost");
    await page.inNewWindow(async () => {
      await page.open(friendsLink);
      await page.expectText("Your friend's turn");
    });
    await page.expectText("Your turn");
    await page.click("button", /^A1/);
    await page.find("button", /^A1, X/);

    await page.inNewWindow(async () => {
      await page.open(friendsLink);
      await page.expectText("Your turn");
      await page.click("button", /^B2/);
      await page.expectText(/'s turn/);
    });
    await page.find("button", /^B2, O/);
  });

  test("the single file saves a game against a bot, and runs a lab bot", async () => {
    const file = pathToFileURL("dist/recreio.html").href;
    await open("tictactoe", file);
    await page.click("button", /^B2/);
    await page.find("button", /^[A-C]\d, O/);
    await open("tictactoe", file);
    await page.find("button", /^B2, X/);

    await open("lab/tictactoe/bot", file);
    await runBot(
      'export default (view) => { console.log("from", origin); return view.legal[0]; };',
    );
    await page.expectText("from null");
  });

  test("with its server gone, the arcade opens and runs a bot", async () => {
    const host = await startScratchServer();
    try {
      await open("", host.url);
      await page.expectText("Works offline");
    } finally {
      await host.close();
    }
    await open("tictactoe", host.url);
    await page.click("button", /^B2/);
    await page.find("button", /^[A-C]\d, O/);
    await open("lab/tictactoe/bot", host.url);
    await runBot(
      'export default (view) => { console.log("free", view.legal.length); return view.legal[0]; };',
    );
    await page.expectText(/free \d/);
  });
});
