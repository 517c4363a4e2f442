/** Running a tournament: beside the arena, and over a pause, a reload, a second tab and a crash. */
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { rank } from "../src/arena/standings.ts";
import { games } from "../src/games/registry.ts";
import { button, expect, open, SLOW, test } from "./arcade.ts";

const LONG = { timeout: 120_000 };
const ANY_CELL = "view.legal[Math.floor(Math.random() * view.legal.length)]";

const status = (page) => page.locator(".tournament-run").getByRole("status");
const troubles = (page) => page.locator(".tournament-run-troubles li");
const botOf = (body) =>
  `import * as all from "recreio";\nexport default function (view) {\n${body}\n}`;

async function enter(page, title, bots) {
  await open(page, "/lab/tournament");
  await page.locator(".choice").getByText(title, { exact: true }).click();
  await expect(page.getByRole("radio", { name: title, exact: true })).toBeChecked();

  const folder = test.info().outputPath("bots");
  mkdirSync(folder);
  const paths = Object.keys(bots).map((name) => join(folder, `${name}.js`));
  for (const [index, code] of Object.values(bots).entries()) writeFileSync(paths[index], code);
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Files or a zip").click();
  await (await choosing).setFiles(paths);
  await expect(page.getByText(`would have ${paths.length} bots`)).toBeVisible(LONG);
  return folder;
}

function stored(page) {
  return page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const database = await resultOf(indexedDB.open("recreio-tournament"));
    const run = await resultOf(database.transaction("values").objectStore("values").get("run"));
    database.close();
    return run;
  });
}

async function expectSameAsArena(page, folder) {
  await expect(status(page)).toHaveText("Finished", LONG);
  const { game, setup, rounds, seed, knockout, entries, league, bracket } = await stored(page);
  const { stdout } = await promisify(execFile)(process.execPath, [
    ...["dist/node/cli/main.js", "arena", game, folder, "--json", "--timeout=3"],
    ...[`--games=${rounds}`, `--seed=${seed}`, `--knockout=${knockout}`],
    ...["--deny-built-ins", "--stop-hung"],
    ...Object.entries(setup).map(([key, value]) => `--set=${key}=${value}`),
  ]);
  const arena = JSON.parse(stdout);

  const nameOf = (entrant) => entries[entrant].name;
  const untimed = ({ millisecondsPerMove: _time, entrant, ...row }) => ({
    name: row.name ?? nameOf(entrant),
    ...row,
  });
  expect(rank(games[game], entries.length, league).map(untimed)).toEqual(arena.bots.map(untimed));

  const forfeits = league.flatMap(({ forfeits, scheduled }) =>
    forfeits.map(({ seat, move, fault }) => [
      nameOf(scheduled.seats[seat].entrant),
      move,
      fault.kind,
    ]),
  );
  expect(forfeits).toEqual(arena.forfeits.map(({ bot, move, kind }) => [bot, move, kind]));

  const tieOf = ({ order, matches }) => ({ bots: order.map(nameOf), matches: matches.length });
  expect(bracket.map((ties) => ties.map(tieOf))).toEqual(arena.knockout);
  return forfeits;
}

test("tables of four, a hang and the knockout end as in the arena", SLOW, async ({ page }) => {
  test.setTimeout(240_000);
  const example = readFileSync("examples/snake-battle.js", "utf8");
  const withChance = (size) => example.replace("const price =", `$& Math.random() * ${size} +`);
  const folder = await enter(page, "Snake Battle", {
    ana: withChance(1),
    bia: withChance(3),
    caio: withChance(9),
    davi: botOf(`if (view.turn === 2) view.no.such; return "U";`),
    endless: botOf(`if (view.turn === 1) while (true) {}\nreturn "L";`),
  });
  await button(page, "Start").click();
  await expect(troubles(page)).toContainText("endless forfeits the rest", LONG);

  const forfeits = await expectSameAsArena(page, folder);
  const hangs = forfeits.filter(([name, move]) => name === "endless" && move > 4);
  expect(hangs).toHaveLength(1);
});

test("no way leads to a built-in bot or the solver, and imagine stays", SLOW, async ({ page }) => {
  test.setTimeout(240_000);
  const cheats = {
    create: `all.createBot(all.tictactoe, "best")(view)`,
    global: `(globalThis.recreio ?? all).createBot(all.tictactoe, "best")(view)`,
    loaded: `all.loadMatch(all.startMatch(all.tictactoe).save()).game.bots.best(Math.random)(view)`,
    match: `all.imagine(all.tictactoe, view).game.bots.best(Math.random)(view)`,
    solver: `(globalThis.recreio ?? all).solveLevel({})`,
    table: `all.tictactoe.bots.best(Math.random)(view)`,
  };
  const folder = await enter(page, "Tic-Tac-Toe", {
    ...Object.fromEntries(
      Object.entries(cheats).map(([name, move]) => [name, botOf(`return ${move};`)]),
    ),
    honest: botOf(`all.imagine(all.tictactoe, view).play(view.legal[0]); return ${ANY_CELL};`),
    whole: `import { createBot, tictactoe } from "recreio";\nexport default createBot(tictactoe, "best");`,
  });
  await button(page, "Start").click();
  await expect(troubles(page)).toHaveText(
    /whole was left out. Line 2: .* used a built-in bot/,
    LONG,
  );

  const forfeits = await expectSameAsArena(page, folder);
  expect(new Set(forfeits.map(([name, , kind]) => `${name} ${kind}`))).toEqual(
    new Set(Object.keys(cheats).map((name) => `${name} denied`)),
  );
});

test(
  "a run outlasts a pause, a reload, a second tab and a crash",
  SLOW,
  async ({ page, context }) => {
    test.setTimeout(240_000);
    const slowly = `return new Promise((done) => setTimeout(done, 40, ${ANY_CELL}));`;
    await enter(page, "Tic-Tac-Toe", {
      ana: botOf(`${slowly} // 1`),
      bia: botOf(`${slowly} // 2`),
      caio: botOf(`${slowly} // 3`),
      // It never answers when it has the first move, which is only in the second round.
      zeca: botOf(`return view.legal.length === 9 ? new Promise(() => {}) : view.legal[0];`),
    });
    await button(page, "Start").click();
    await expect(page.getByText(/^[1-9] of 12 matches/)).toBeVisible(LONG);
    await button(page, "Pause").click();
    await expect(status(page)).toHaveText("Paused");
    await expect(page.locator("iframe")).toHaveCount(0);
    await button(page, "Resume").click();
    await expect(status(page)).toHaveText("Playing the league…", LONG);
    await page.reload();
    await expect(status(page)).toHaveText("Playing the league…", LONG);

    const second = await context.newPage();
    await open(second, "/lab/tournament");
    await expect(status(second)).toHaveText("Running in another tab", LONG);
    await expect(second.locator("iframe")).toHaveCount(0);
    await second.close();

    const busyBots = () =>
      page.evaluate(() => {
        const { activity } = JSON.parse(localStorage["recreio:tournament:running"]).value;
        return activity.playing.map((_, table) => activity.busy[table]?.entrant);
      });
    await expect.poll(async () => (await busyBots()).every((bot) => bot === 3), LONG).toBe(true);
    const crashed = page.waitForEvent("crash");
    (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
    await crashed;

    const third = await context.newPage();
    await open(third, "/lab/tournament");
    await expect(status(third)).toHaveText("Finished", LONG);
    await expect(troubles(third)).toHaveText([/zeca forfeits the rest .* when the tab crashed/]);
    expect((await stored(third)).league).toHaveLength(12);
  },
);
