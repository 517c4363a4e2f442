/** The built command, as a user runs it: `npm run build` comes first. */
import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { loadMatch } from "../index.ts";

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
  return execFile(process.execPath, args, { cwd: folder, env: { LC_ALL } }, done);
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

test("a seed gives the same results on any number of cores, from files loaded afresh", async () => {
  write({
    "notes.js": "export const notes = { moves: 0 };",
    "noting.js": Buffer.from(
      `\uFEFFimport { notes } from "./notes.js";\r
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
  const line = "tictactoe noting.js medium medium --games 10 --set width=4";
  const [one, three, other] = await Promise.all(
    ["--seed 7 --cores 1", "--seed 7 --cores 3", "--seed 8 --cores 1"].map((flags) =>
      reportOf(`${line} ${flags}`),
    ),
  );

  expect(three).toEqual(one);
  expect(other.bots).not.toEqual(one.bots);
  expect(one).toMatchObject({ setup: { width: 4 }, seed: 7, forfeits: [] });
  expect(one.bots.map(({ name }) => name).sort()).toEqual(["medium", "medium (2)", "noting.js"]);
  expect(one.bots[2]).toMatchObject({ name: "noting.js", matches: 20 });
});

test("each kind of bad bot forfeits with its reason, and the run goes on", async () => {
  const failing = (action) =>
    `export default (view) => {\n  if (view.shots.length < 2) return "A" + view.shots.length;\n  ${action};\n};`;
  write({
    "throws.js": failing("null.shoot()"),
    "repeats.js": failing('return "A0"'),
    "loops.js": failing("for (;;)"),
    "waits.js": failing("return new Promise(() => {})"),
    "exits.js": failing("process.exit(0)"),
  });
  const bots = "throws.js repeats.js loops.js waits.js exits.js easy";
  const report = await reportOf(`battleship ${bots} --games 1 --timeout 1.5 --cores 2 --keep kept`);

  expect(report.bots[0]).toMatchObject({ name: "easy", wins: 1 });
  expect(report.forfeits.map(({ bot, move, reason }) => [bot, move, reason])).toEqual([
    ["throws.js", 3, expect.stringMatching(/^failed on line 3: TypeError: .*shoot/)],
    ["repeats.js", 3, expect.stringMatching(/^played "A0": /)],
    ["loops.js", 3, "gave no move in 1.5 s"],
    ["waits.js", 3, "gave no move in 1.5 s"],
    ["exits.js", 3, "ran out of memory, or ended its process"],
  ]);

  expect(readdirSync(join(folder, "kept"))).toHaveLength(6);
  const looped = loadMatch(readFileSync(join(folder, report.forfeits[2].file), "utf8"));
  expect([...looped.moves]).toEqual(["A0", "A1", "resign"]);
  expect(looped.meta.players).toEqual(["loops.js"]);
});

test("the table has intervals, times, a histogram and reasons, and bots' words stay text", async () => {
  write({
    "circle.js": `console.log("\\x1b[2J"); export default ({ steps }) => "DLUR"[steps % 4];`,
  });
  const line = "cobrinha circle.js best --games 3 --seed 1 --set width=6 --set height=6";
  const { stdout, stderr } = await arena(line, "pt_BR.UTF-8");

  expect(stdout).toMatch(/^1 +best +3\/3 +100% \(44–100\) +33,0 ± 0,0 +0 +[\d,]+ ms$/m);
  expect(stdout).toMatch(/^30–34 +█+ 3$/m);
  expect(stdout).toContain("circle.js não saiu do lugar em 360 jogadas\n  3 vezes");
  expect(stderr).toContain("\uFFFD[2J");
});

test("the bot on the arena's page plays", async () => {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync("docs/arena.md", "utf8"));
  write({ "page.js": code });
  const report = await reportOf("tictactoe page.js random --games 2 --cores 1");
  expect(report).toMatchObject({ bots: [{ matches: 2 }, { matches: 2 }], forfeits: [] });
});

test("keeping recordings overwrites nothing", async () => {
  write({ "snake-1-random.json": "mine" });
  await reportOf("snake random --games 1 --keep .");
  expect(readFileSync(join(folder, "snake-1-random.json"), "utf8")).toBe("mine");
  expect(readdirSync(folder)).toContain("snake-1-random-2.json");
});

test("stopping the arena stops a bot that is looping", async () => {
  write({ "spin.js": "export default () => { console.log(process.pid); for (;;); };" });
  const command = start("snake spin.js --games 1 --timeout 100", () => {});
  const [output] = await once(command.stderr, "data");
  // A process that has ended stays listed, as Z, until the system collects it.
  const state = () => spawnSync("ps", ["-o", "stat=", "-p", output.trim()]).stdout.toString();
  expect(state()).toMatch(/^[RS]/);

  command.kill();
  expect(await once(command, "exit")).toEqual([143, null]);
  await vi.waitFor(() => expect(state()).toMatch(/^(Z|$)/), { timeout: 30_000 });
});

write({
  "typo.js": "// One\n// Two\nexport default (view) => { return 'U' ]",
  "nothing.js": "module.exports = () => 'U';",
  "huge.js": " ".repeat(1024 * 1024 + 1),
});

test.concurrent.each([
  ["chess best", /no game "chess".*tictactoe/],
  ["snake bets", /no bot "bets".*best/],
  ["snake gone.js", /gone\.js: There is no such file/],
  ["snake typo.js --cores 1", /typo\.js failed on line 3: SyntaxError/],
  ["snake nothing.js --cores 1", /nothing\.js exports no bot/],
  ["snake huge.js", /huge\.js: .*1024 KiB/],
  ["tictactoe best", /two bots/],
  ["snake best --set width", /key=value/],
  ["snake best --games 0", /--games takes .*"0"/],
  ["snake best easy --games 600000", /1200000 matches/],
  ["snake best --keep typo.js", /Cannot keep the recordings in typo\.js/],
])("a mistake is one line: %s", async (line, cause) => {
  const { status, stdout, stderr } = await arena(line);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^recreio: .*\n$/);
  expect(stderr).toMatch(cause);
});
