/** The slow tests run the built command: `npm run build` comes first. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { games } from "../../games/registry.ts";
import { readEntrants } from "./entrants.ts";

const root = mkdtempSync(join(tmpdir(), "recreio-folders-"));
afterAll(() => rmSync(root, { recursive: true }));

const FIRST = "export default (view) => view.legal[0];";
const ANY =
  "export default (view, random) => view.legal[Math.floor(random() * view.legal.length)];";

function folderOf(name, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name, path)), { recursive: true });
    writeFileSync(join(root, name, path), content);
  }
  return join(root, name);
}

function arena(line, LC_ALL = "en_US.UTF-8") {
  const args = [resolve("dist/node/cli/main.js"), "arena", ...line.split(" ")];
  const env = { PATH: process.env.PATH, LC_ALL };
  return spawnSync(process.execPath, args, { cwd: root, env, encoding: "utf8" });
}

test("a folder's bots enter in order, in its place, under names of their own", async () => {
  const folder = folderOf("mixed", {
    "robo10.js": FIRST,
    "robo2.js": FIRST,
    "Bia/bot.ts": FIRST,
    "Ana/bot.js": FIRST,
    "ana.js": FIRST,
    "best.js": FIRST,
    "huge.js": " ".repeat(2 ** 20 + 1),
    "notes.pdf": "",
    "Ana/photo.png": "",
    ".DS_Store": "",
    "node_modules/tool/index.js": "",
  });
  const read = await readEntrants(games.tictactoe, ["easy", folder, "best"], 5);

  expect(read.entrants.map(({ name }) => name)).toEqual([
    "easy",
    "ana",
    "Ana (2)",
    "best (2)",
    "Bia",
    "robo2",
    "robo10",
    "best",
  ]);
  expect(read.passedOver).toBe(2);
  expect(read.unreadable).toMatchObject([{ bot: "huge", reason: expect.stringMatching(/KiB/) }]);
});

test("a folder with no bot, or with too many, is refused", async () => {
  const read = (folder) => readEntrants(games.tictactoe, [folder], 5);
  await expect(read(folderOf("zipped", { "class.zip": "" }))).rejects.toThrow(/zipped .* zip/);

  const many = Object.fromEntries(Array.from({ length: 301 }, (_, at) => [`${at}.js`, ""]));
  await expect(read(folderOf("many", many))).rejects.toThrow(/301 .* 300/);
});

test("files that do not load are left out, and change no result", { tags: "slow" }, () => {
  folderOf("class", {
    "Ana/bot.js": ANY,
    "brace.js": "// mine\nexport default function (view) {\n  return view.legal[0];\n",
    "empty.js": "",
    "endless.js": `while (true) {}\n${FIRST}`,
    "throws.js": `\nnothing();\n${FIRST}`,
    "zeca.js": `console.log("hello");\n${ANY}`,
  });
  const { stdout, stderr, status } = arena("tictactoe class --seed 3 --timeout 2 --json");
  expect(status, stderr).toBe(0);
  expect(stderr).not.toContain("hello");

  const report = JSON.parse(stdout);
  expect(report.leftOut.map(({ bot, line }) => [bot, line])).toEqual([
    ["brace", 2],
    ["empty", null],
    ["endless", null],
    ["throws", 2],
  ]);

  const byName = arena("tictactoe class/Ana/bot.js class/zeca.js --seed 3 --games 20 --json");
  const figures = ({ bots }) => bots.map(({ wins, draws, histogram }) => [wins, draws, histogram]);
  expect(figures(report)).toEqual(figures(JSON.parse(byName.stdout)));
  expect(arena("tictactoe class/brace.js best").status).not.toBe(0);
});

test("a bot that hangs is asked no more, on any number of cores", { tags: "slow" }, () => {
  folderOf("hanging", {
    "a.js": ANY,
    "b.js": ANY,
    "hangs.js": `import { appendFileSync } from "node:fs";
      export default () => { appendFileSync("asked.txt", "?"); while (true) {} };`,
  });
  const run = (cores) => {
    const line = `tictactoe hanging --seed 1 --timeout 2 --json --cores ${cores}`;
    const { bots } = JSON.parse(arena(line).stdout);
    return bots.map(({ name, wins, forfeits }) => [name, wins, forfeits]);
  };

  const alone = run(1);
  expect(readFileSync(join(root, "asked.txt"), "utf8")).toBe("?");
  expect(alone.at(-1)).toEqual(["hangs", 0, 20]);
  expect(run(2)).toEqual(alone);
});

test("the report on 30 bots fits 80 columns and stays short", { tags: "slow" }, () => {
  const files = Array.from({ length: 30 }, (_, at) => [
    `Maria Aparecida da Conceição Albuquerque ${at}.js`,
    at % 2 ? ANY : "export default (view) => view.no.such.field;",
  ]);
  folderOf("thirty", Object.fromEntries(files));

  const lines = arena("snake thirty --games 1", "pt_BR.UTF-8").stdout.split("\n");
  expect(lines.filter((line) => /^\d+ +Maria/.test(line))).toHaveLength(30);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
  expect(lines.length).toBeLessThan(70);
});
