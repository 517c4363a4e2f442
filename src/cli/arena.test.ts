/** The built command, as a user runs it: `npm run build` comes first. */
import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { schedule } from "../arena/schedule.ts";
import { battleship, loadMatch } from "../index.ts";
import { arenaMessages } from "../messages/arena.ts";
import { cliMessages } from "../messages/cli.ts";
import { testSmallAndFull } from "../slow.testing.ts";
import { recordingSaver } from "./arena/recordings.ts";
import { arena as runArena } from "./arena.ts";
import { language } from "./terminal.ts";
import { describeUserError } from "./userError.ts";

const COMMAND = resolve("dist/node/cli/main.js");
const folder = mkdtempSync(join(tmpdir(), "recreio-arena-"));
afterAll(() => rmSync(folder, { recursive: true }));

// A project that `npm init` made, where Node itself would refuse `export` in a .js file.
write({ "package.json": '{ "type": "commonjs" }' });

function write(files) {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
}

function start(line, done, LC_ALL = "en_US.UTF-8") {
  const args = [COMMAND, "arena", ...line.split(" ")];
  return execFile(
    process.execPath,
    args,
    { cwd: folder, env: { LC_ALL }, maxBuffer: Infinity },
    done,
  );
}

function arena(line, language) {
  return new Promise((done) => {
    start(
      line,
      (error, stdout, stderr) => done({ status: error?.code ?? 0, stdout, stderr }),
      language,
    );
  });
}

async function reportOf(line) {
  const { status, stdout, stderr } = await arena(`${line} --json`);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout, (key, value) => (key === "millisecondsPerMove" ? undefined : value));
}

/** Each core starts a process for each file, so the small run has one file. */
const RUNS = {
  small: { bots: "noting.js medium", most: 2, matches: 4, named: "noting.js" },
  full: {
    bots: "noting.js page.js meddling.js meddling.js medium",
    most: 3,
    matches: 16,
    named: "meddling.js (2)",
  },
};

testSmallAndFull(
  "a seed gives the same results on any number of cores, from files loaded afresh",
  RUNS,
  async ({ bots, most, matches, named }) => {
    mkdirSync(join(folder, "node_modules/dice"), { recursive: true });
    write({
      "page.js": /```js\n(.*?)```/s.exec(readFileSync("docs/arena.md", "utf8"))[1],
      "node_modules/dice/package.json": '{ "exports": { "import": "./dice.mjs" } }',
      "node_modules/dice/dice.mjs": "export const roll = Math.random;",
      "tally.json": '{ "loads": 0 }',
      "meddling.js": `import { createBot, tictactoe } from "recreio";
      import { roll } from "dice";
      import tally from "./tally.json" with { type: "json" };
      if (tally.loads++ || globalThis.seen || !import.meta.dirname) throw "not afresh";
      globalThis.seen = true;
      Object.defineProperty(Array.prototype, "last", { get() { return this.at(-1); } });
      Array.prototype.includes = () => false;
      const unseeded = createBot(tictactoe, "random");
      export default (view) => (roll() < 0.5 ? view.legal.last : unseeded(view));`,
      // The garbage is collected while the later imports of `noting.js` wait to run.
      "notes.js": `import v8 from "node:v8"; import vm from "node:vm";
      v8.setFlagsFromString("--expose-gc");
      vm.runInNewContext("gc()");
      export const notes = { moves: 0 };`,
      "noting.js": Buffer.from(
        `\uFEFFimport { notes } from "./notes";\r
      import { startMatch } from "recreio";\r
      import { equal } from "node:assert";\r
      let moves = 0; // Não é ASCII.\r
      export default async (view) => {\r
        const mine = view.cells.filter((mark) => mark === "XO"[view.seat]).length;\r
        equal(moves++, mine); equal(notes.moves++, mine); equal(typeof startMatch, "function");\r
        console.log("thinking");\r
        return view.legal[Math.floor(Math.random() * view.legal.length)];\r
      };`,
        "utf16le",
      ),
    });
    const line = `tictactoe ${bots} --games 4 --set width=4`;
    const [one, several] = await Promise.all(
      [1, most].map((cores) => reportOf(`${line} --seed 7 --cores ${cores}`)),
    );

    expect(several).toEqual(one);
    expect(one).toMatchObject({ setup: { width: 4 }, seed: 7, forfeits: [] });
    expect(one.bots[0]).toMatchObject({ name: "medium", matches });
    expect(one.bots.map(({ name }) => name)).toContain(named);
  },
);

test("each kind of bad bot forfeits with its reason, and the run goes on", {
  tags: "slow",
}, async () => {
  const failing = (action) =>
    `export default (view) => {\n  if (view.shots.length < 2) return "A" + view.shots.length;\n  ${action};\n};`;
  write({
    "throws.js": failing("null.shoot()"),
    "repeats.js": failing('return "A0"'),
    "loops.js": failing("for (;;)"),
    "exits.js": failing("process.exit(0)"),
  });
  const bots = "throws.js repeats.js ./loops.js exits.js easy";
  const report = await reportOf(`battleship ${bots} --games 1 --timeout 1.5 --cores 1 --keep kept`);

  expect(report.bots[0]).toMatchObject({ name: "easy", wins: 1 });
  expect(report.forfeits.map(({ bot, move, reason }) => [bot, move, reason])).toEqual([
    ["throws.js", 3, expect.stringMatching(/^failed on line 3: TypeError: .*shoot/)],
    ["repeats.js", 3, expect.stringMatching(/^played "A0": /)],
    ["./loops.js", 3, "gave no move in 1.5 s"],
    ["exits.js", 3, "ran out of memory, or ended its process"],
  ]);

  const firstSeed = (seed) => schedule({ ...report, game: battleship, seed }, 1)[0].seed;
  expect(report.forfeits[0].seed).toBe(firstSeed(report.seed));
  expect(report.forfeits[0].seed).not.toBe(firstSeed(report.seed ^ 1));

  expect(readdirSync(join(folder, "kept"))).toHaveLength(5);
  const looped = loadMatch(readFileSync(join(folder, report.forfeits[2].file), "utf8"));
  expect([...looped.moves]).toEqual(["A0", "A1", "resign"]);
  expect(looped.meta.players).toEqual(["loops.js"]);
});

test("the table has intervals, times, a histogram and reasons, and bots' words stay text", async () => {
  write({
    "circle.js": `console.log("\\x1b[2J"); export default ({ steps }) => "DLUR"[steps % 4];`,
  });
  const line = "cobrinha circle.js best --games 3 --seed 1 --set width=6 --set height=6 --cores 1";
  const { stdout, stderr } = await arena(line, "pt_BR.UTF-8");

  expect(stdout).toMatch(/^1 +best +3\/3 +100% \(44–100\) +33,0 ± 0,0 +169 ± 21 +0 +[\d,]+ ms$/m);
  expect(stdout).toMatch(/^30–34 +█+ 3$/m);
  expect(stdout).toContain("circle.js não saiu do lugar em 360 jogadas\n  3 vezes");
  expect(stderr).toContain("\uFFFD[2J");
});

test("keeping recordings overwrites nothing", () => {
  write({ "snake-1-random.json": "mine" });
  const keep = recordingSaver(folder, { game: "snake", entrants: [{ name: "random" }] }, 1);
  const path = keep({ number: 1, seats: [{ entrant: 0 }] }, "{}");
  expect(path).toBe(join(folder, "snake-1-random-2.json"));
  expect(readFileSync(join(folder, "snake-1-random.json"), "utf8")).toBe("mine");
});

test("a bot's variables are freed after each match, and all that it prints comes out", {
  tags: "slow",
}, async () => {
  write({
    "table.js": `import v8 from "node:v8"; import vm from "node:vm";
      const table = new Array(2e6).fill(0.5);
      v8.setFlagsFromString("--expose-gc");
      export default () => {
        vm.runInNewContext("gc()");
        console.log(process.memoryUsage().heapUsed, "x".repeat(500_000));
        return table.length && "resign";
      };`,
  });
  const { stderr } = await arena("snake table.js --games 6 --cores 1");
  const heaps = stderr.match(/^\d+(?= x{500000}$)/gm).map(Number);
  expect(heaps).toHaveLength(6);
  expect(heaps[5] - heaps[0]).toBeLessThan(48e6);
});

test("a reader that has seen enough of a bot's words ends the run quietly", {
  tags: "slow",
}, async () => {
  write({ "chat.js": "export default () => { console.log('hello'); return 'U'; };" });
  const command = start("snake chat.js --cores 1", () => {});
  command.stderr.destroy();
  expect(await once(command, "exit")).toEqual([0, null]);
});

test("a bot that ends its process forfeits, and its opponent never does", {
  tags: "slow",
}, async () => {
  write({
    "patient.js": `export default (view) => new Promise((move) => setTimeout(move, 10, view.legal[0]));`,
    "bomb.js": `export default (view) => {
      setTimeout(() => process.exit(), 1);
      return view.seat === 0 ? new Promise(() => {}) : view.legal[0];
    };`,
    "unloadable.js": "process.exit(); export default () => 'A1';",
  });
  const report = await reportOf("tictactoe bomb.js patient.js unloadable.js --games 2 --cores 1");

  expect(report.forfeits.map(({ bot, opponent, match }) => [match, bot, opponent])).toEqual([
    [1, "bomb.js", "patient.js"],
    [1, "bomb.js", "unloadable.js"],
    [1, "unloadable.js", "patient.js"],
    [2, "unloadable.js", "bomb.js"],
    [2, "unloadable.js", "patient.js"],
  ]);
});

write({
  "spin.js": `import { spawn } from "node:child_process";
    export default () => {
      console.log([process.pid, process.ppid, spawn("sleep", ["100"]).pid].join());
      for (;;);
    };`,
});

describe.concurrent.each([
  ["SIGINT", false],
  ["SIGKILL", false],
  ["SIGKILL", true],
])("an arena ended by %s (referee too: %s)", (signal, refereeToo) => {
  test("leaves no process behind", { tags: "slow" }, async () => {
    const command = start("snake spin.js --games 1 --timeout 100", () => {});
    const pids = (await once(command.stderr, "data"))[0].trim();
    // A process that has ended stays listed, as Z, until the system collects it.
    const running = () =>
      String(spawnSync("ps", ["-o", "stat=", "-p", pids]).stdout).match(/^[^Z\n]/gm);
    expect(running()).toHaveLength(3);

    command.kill(signal);
    if (refereeToo) process.kill(Number(pids.split(",")[1]), signal);
    expect(await once(command, "exit")).toEqual([null, signal]);
    await vi.waitFor(() => expect(running()).toBeNull(), { timeout: 30_000 });
  });
});

write({
  "typo.js": "// One\n// Two\nexport default (view) => { return 'U' ]",
  "nothing.js": "module.exports = () => 'U';",
  "huge.js": " ".repeat(1024 * 1024 + 1),
});

test.concurrent.each([
  ["typo.js", /^recreio: typo\.js failed on line 3: .*SyntaxError.*\n$/],
  ["nothing.js", /^recreio: nothing\.js exports no bot.*\n$/],
])("a file that does not load is one line: %s", { tags: "slow" }, async (file, line) => {
  const expected = { status: 1, stdout: "", stderr: expect.stringMatching(line) };
  expect(await arena(`snake ${file} --cores 1`)).toEqual(expected);
});

test.each([
  ["chess", ["best"], {}, /"chess".*tictactoe/],
  ["snake", ["bets"], {}, /"bets".*best/],
  ["snake", ["gone.js"], {}, `gone.js: ${cliMessages[language].noSuchFile}`],
  ["snake", [join(folder, "huge.js")], {}, /huge\.js: .*1024 KiB/],
  ["tictactoe", ["best"], {}, arenaMessages[language].needsTwo],
  ["snake", ["best"], { set: ["width"] }, cliMessages[language].notAPair('"width"')],
  ["snake", ["best"], { games: "0" }, /--games .*"0"/],
  ["snake", ["best", "easy"], { games: "600000" }, /1200000 .*--games/],
  ["snake", ["best"], { keep: join(folder, "typo.js") }, /typo\.js \(EEXIST/],
])("a mistake is named before any match: %#", async (game, bots, options, cause) => {
  expect(await runArena(game, bots, options).catch(describeUserError)).toMatch(cause);
});

test("JSON keeps a name's direction mark, escaped, and Latin-1 plays with a warning", {
  tags: "slow",
}, async () => {
  const name = "a\u202eb.js";
  write({ [name]: Buffer.from("// maçã\nexport default (view) => view.legal[0];", "latin1") });
  const { stdout, stderr } = await arena(`tictactoe ${name} random --games 2 --cores 1 --json`);

  expect(stdout).toContain('"a\\u202eb.js"');
  expect(stderr).toContain("Save it as UTF-8");
});
