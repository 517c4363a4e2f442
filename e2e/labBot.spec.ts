import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { promisify } from "node:util";
import { SCHOOL } from "../playwright.config.ts";
import {
  button,
  ending,
  expect,
  expectAccessible,
  open,
  PHONE,
  SLOW,
  stat,
  test,
} from "./arcade.ts";

const FIRST_FREE = "export default (view) => view.legal[0];";

const editor = (page) => page.locator(".cm-content");
const marked = (page) => page.locator(".cm-line[data-problem]");
const problem = (page) => page.locator(".bot-problem");
const printed = (page) => page.locator(".bot-printed samp");
const result = (page) => page.locator(".replay-result span");

async function write(page, code) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

async function watch(page, code) {
  await write(page, code);
  await page.keyboard.press("ControlOrMeta+Enter");
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

async function upload(page, name, buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles({ name: "robô.js", mimeType: "text/plain", buffer });
}

/** The arcade's server behind one of the test's own, which notes every request that it gets. */
const behindCounter = test.extend({
  async counter({ server }, use) {
    const paths = [];
    const proxy = createServer((asked, response) => {
      paths.push(asked.url);
      request(new URL(asked.url, server.url), (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      ).end();
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    const stop = () => proxy.close().closeAllConnections();
    await use({ port: proxy.address().port, paths, stop });
    stop();
  },
  hostName: ["127.0.0.1", { option: true }],
  baseURL: ({ counter, hostName }, use) => use(`http://${hostName}:${counter.port}/`),
});

/** A bot tries the page, its storage and the test's own server, and prints what it reached. */
async function expectIsolation(page, { counter, baseURL, faults }) {
  const probe = `${baseURL}probe`;
  await watch(
    page,
    `const ways = {
      page: () => document.title,
      localStorage: () => localStorage.length,
      indexedDB: () => indexedDB.open("recreio"),
      caches: () => caches.keys(),
      fetch: () => fetch("${probe}", { mode: "no-cors" }),
      script: () => importScripts("${probe}"),
      module: () => import(String("${probe}")),
      socket: () => new Promise((opened, failed) => {
        Object.assign(new WebSocket("${probe.replace("http", "ws")}"), { onopen: opened, onerror: failed });
      }),
      library: () => import("recreio"),
    };
    const reached = [];
    for (const [name, way] of Object.entries(ways)) {
      try { await way(); reached.push(name); } catch {}
    }
    console.log(origin, reached);
    ${FIRST_FREE}`,
  );
  await expect(printed(page)).toHaveText(['null ["library"]']);
  expect(counter.paths).not.toContain("/probe");
  // The browser reports each refusal, and here that is no fault.
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("/probe")));
}

async function expectErrorsToNameTheirLine(page) {
  await watch(page, `// é\nconst a = ;\n${FIRST_FREE}`);
  await expect(problem(page)).toContainText("Line 2: ");
  await expect(marked(page)).toHaveText("const a = ;");

  await watch(
    page,
    'import { caper } from "recreio";\nexport default async () => {\nawait 0;\ncaper.parseMove("<b>");\n};',
  );
  await expect(problem(page)).toContainText(/Line 4: .*GameError.*<b>/);
  await expect(marked(page)).toHaveText('caper.parseMove("<b>");');
}

test.describe("on plain http", () => {
  behindCounter.use({ hostName: SCHOOL });

  behindCounter(
    "a bot is isolated, and its faults are named",
    async ({ page, counter, baseURL, faults }) => {
      await open(page, "lab/tictactoe/bot");
      expect(await page.evaluate(() => isSecureContext)).toBe(false);
      await expectIsolation(page, { counter, baseURL, faults });
      await expectErrorsToNameTheirLine(page);

      await watch(page, `\nimport fs from "node:fs";\n${FIRST_FREE}`);
      await expect(marked(page)).toHaveAttribute(
        "data-problem",
        /only "recreio", and not "node:fs"/,
      );
      await watch(page, 'import { chess } from "recreio";');
      await expect(problem(page)).toContainText("Line 1: The library has no chess.");
      await watch(page, "function bot() {}");
      await expect(problem(page)).toContainText("exports no bot");

      await watch(
        page,
        `export default (view) => {
        for (let line = 0; line < 1e6; line++) console.log("<img>", line);
        return view.legal.length === 9 ? "B2" : "Z9";
      };`,
      );
      await expect(problem(page)).toContainText('Line 3: The bot returned "Z9"');
      await expect(printed(page).last()).toContainText("too many lines");
      await page.getByRole("slider").fill("1");
      await expect(printed(page)).toHaveCount(51);
      await expect(printed(page).first()).toHaveText("<img> 0");
      await page.getByText("The view in this position").click();
      await expect(page.locator(".bot-fields")).toContainText('null, "X", null');
      await expectAccessible(page);
    },
  );
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  behindCounter(
    "a bot runs, isolated, and an endless loop is stopped",
    SLOW,
    async ({ page, context, counter, baseURL, faults }) => {
      await page.goto("./");
      await expect(page.getByText("Works offline")).toBeVisible();
      await open(page, "lab/tictactoe/bot");
      await page.reload();

      // The sandbox now comes from the service worker, and the server can still hear a request.
      await page.evaluate(() => fetch("control").then(() => undefined));
      expect(counter.paths).toContain("/control");
      expect(counter.paths).toContain("/run.html");
      const heard = counter.paths.length;
      await expectIsolation(page, { counter, baseURL, faults });
      expect(counter.paths.slice(heard)).not.toContain("/run.html");

      counter.stop();
      await context.setOffline(true);
      await page.reload();
      await expectIsolation(page, { counter, baseURL, faults });
      await expectErrorsToNameTheirLine(page);

      await watch(page, "export default () => { for (;;); };");
      expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain("for (;;);");
      const botWorkers = () => page.workers().filter((each) => each.url().startsWith("data:"));
      await expect(page.locator("iframe")).not.toHaveCount(0);
      await expect.poll(botWorkers).not.toEqual([]);
      await button(page, "Stop").click();
      await expect(page.locator("iframe")).toHaveCount(0);

      await watch(page, 'for (;;) console.log("again");');
      await expect(button(page, "Stop")).toBeVisible();
      await page.keyboard.type(" // typed meanwhile");
      await expect(problem(page)).toContainText("Line 1: This loop did not end", {
        timeout: 30_000,
      });
      await expect(printed(page).first()).toHaveText("again");
      await expect.poll(botWorkers).toEqual([]);

      await page.reload();
      await expect(editor(page)).toContainText("typed meanwhile");
      await expect(page.getByRole("heading", { name: "How a bot works" })).toBeVisible();
      await expect(page.locator("iframe")).toHaveCount(0);
    },
  );
});

test(
  "a test gives what the arena gives for the exported file, and opens a lost match",
  SLOW,
  async ({ page }) => {
    await open(page, "lab/tictactoe/bot");
    await write(
      page,
      `import { createBot, tictactoe } from "recreio";
    let moves = 0;
    globalThis.loads = (globalThis.loads ?? 0) + 1;
    const first = Math.random();
    const unseeded = createBot(tictactoe, "random");
    export default async (view, random) => {
      if (++moves > 5 || loads > 1) throw new Error("It was not loaded afresh.");
      if (moves === 2) return unseeded(view);
      return view.legal[Math.floor((moves === 1 ? first : random()) * view.legal.length)];
    };`,
    );
    const command = ["arena", "tictactoe", await download(page, "Export"), "random"];
    const arena = promisify(execFile)(process.execPath, [
      "dist/node/cli/main.js",
      ...command,
      ..."--games 20 --seed 1 --cores 1 --json".split(" "),
    ]);
    await button(page, "Test").click();
    await page.getByLabel("Rounds").selectOption("20");

    const { wins, draws, losses } = JSON.parse((await arena).stdout).bots.find(
      ({ name }) => name !== "random",
    );
    const contest = (name) => page.getByRole("region", { name, exact: true });
    await expect(contest("Random")).toContainText(`${wins} won, ${draws} drawn, ${losses} lost`);
    await expect(contest("Master")).toContainText("Your bot is worse");
    await expect(problem(page)).toBeHidden();
    await expectAccessible(page);

    await contest("Master").getByText("Watch a lost match").click();
    await contest("Master").getByRole("button").last().click();
    await expect(result(page)).toHaveText("Master won");
  },
);

test(
  "code survives imports, the example, a second tab and a backup",
  SLOW,
  async ({ page, context }) => {
    await open(page, "lab/snake/bot");
    await write(page, "// mine");
    await page.keyboard.press("Tab");
    await expect(editor(page)).toBeFocused();
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    await expect(editor(page)).not.toBeFocused();

    await upload(page, "Import", Buffer.alloc(1024 * 1024 + 1, "x"));
    await expect(page.getByRole("alert")).toContainText("at most 1024 KiB");
    await upload(page, "Import", Buffer.from("\uFEFF// maçã\r\n", "utf16le"));
    await expect(editor(page)).toHaveText("// maçã");
    expect(readFileSync(await download(page, "Export"), "utf8")).toBe("// maçã\n");
    await button(page, "Example").click();
    await expect(editor(page)).toContainText("export default function bot");
    await button(page, "Undo").click();
    await expect(editor(page)).toHaveText("// maçã");

    const other = await context.newPage();
    await open(other, "history");
    const backup = readFileSync(await download(other, "Export a backup"));
    await write(page, "// newer");
    await upload(other, "Import a backup", backup);
    await expect(other.getByRole("status")).toContainText("Imported");

    await open(other, "lab/snake/bot");
    await expect(editor(other)).toHaveText("// newer");
    await button(other, "Yes, carry on").click();
    await button(other, "Earlier versions").click();
    await expect(other.locator(".bot-version pre")).toHaveText(["// maçã"]);
    await button(other, "Restore").click();
    await expect(editor(page)).toHaveText("// maçã");

    await editor(other).press("Control+End");
    await other.keyboard.type("!");
    await expect(editor(page)).toHaveText("// maçã!");
    await editor(page).press("Control+z");
    await expect(editor(page)).toContainText("!");

    await page.getByRole("button", { name: "robô No author" }).click();
    await page.getByRole("button", { name: /^Bot 1/ }).click();
    await expect(editor(page)).toHaveText("// mine");
  },
);

test("the player takes on their bot, and no record is set", { tag: "@slow" }, async ({ page }) => {
  await open(page, "lab/tictactoe/bot");
  await write(page, FIRST_FREE);
  await button(page, "Take it on").click();
  await button(page, "Start").click();
  for (const cell of ["C1", "C2", "C3"]) {
    await expect(page.getByText("Your turn")).toBeVisible();
    await button(page, `${cell}, empty`).click();
  }
  await expect(await ending(page)).toContainText("You won");
  await button(page, "Back to the code").click();
  await expect(editor(page)).toHaveText(FIRST_FREE);
  expect(await page.evaluate(() => localStorage.getItem("recreio:records"))).toBeNull();

  await button(page, "Start").click();
  await expect(button(page, "Back to the code")).toBeVisible();
  await page.goBack();
  await button(page, "Start").click();
  await button(page, "How to play").click();
  await page.getByRole("link", { name: "Write a bot" }).click();
  await watch(page, 'export default () => "resign";');
  await expect(page.locator(".bot-problem")).toContainText('gave up: it returned "resign"');

  // The flat board is the quicker to draw.
  await page.evaluate(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await open(page, "lab/battleship/bot");
  await expect(editor(page)).toContainText("Batalha Naval");
  await button(page, "Take it on").click();
  await button(page, "Your turn").click();
  await expect(stat(page, "To beat")).toBeVisible();
  await page.keyboard.type("c5");
  await button(page, "Give up").click();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await ending(page);
  await button(page, "Another game").click();
  await expect(button(page, "Your turn")).toBeEnabled();
});

test.describe("on a phone, in Portuguese", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1, locale: "pt-BR", colorScheme: "dark" });

  test("Caper's example escapes, and sets a score to beat", SLOW, async ({ page }) => {
    await open(page, "lab/caper/bot");
    await expect(editor(page)).toContainText("Para melhorar");
    await expectAccessible(page);
    await button(page, "Guia").tap();
    await button(page, "Colocar no meu código").tap();
    await expect(editor(page)).toContainText("NEAR = 1024");
    await button(page, "Desfazer").tap();
    await button(page, "Assistir").tap();
    await expect(result(page)).toHaveText("Escapou · 3 saltos");
    const size = await page.evaluate(() => {
      const { scrollWidth: width, scrollHeight: height } = document.documentElement;
      return { width, height };
    });
    expect(size).toEqual(PHONE.viewport);

    await button(page, "Encarar").tap();
    await button(page, "Sua vez").tap();
    await expect(stat(page, "A superar")).toHaveText("3");
  });
});
