/** Bots in TypeScript, Python and any other language, through the built command: `npm run build` comes first. */
import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, describe, expect, test, vi } from "vitest";

const COMMAND = resolve("dist/node/cli/main.js");
const SLOW = { tags: "slow" };
const folder = mkdtempSync(join(tmpdir(), "recreio-languages-"));
afterAll(() => rmSync(folder, { recursive: true }));

function write(files) {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
}

function start(args, { input = "", env = {} } = {}) {
  const options = { cwd: folder, env: { PATH: process.env.PATH, ...env } };
  const running = promisify(execFile)(process.execPath, [COMMAND, ...args], options);
  running.child.stdin.end(input);
  const ended = running.catch((failure) => failure);
  return { child: running.child, ended };
}

async function run(args, options) {
  const { code = 0, stdout, stderr } = await start(args, options).ended;
  return { status: code, stdout, stderr };
}

/** Two matches of Jogo da Velha against `random`, unless the flags say otherwise. */
async function duel(bot, ...flags) {
  const usual = ["--games", "2", "--seed", "1", "--cores", "1", "--json"];
  const { status, stdout, stderr } = await run([
    "arena",
    "tictactoe",
    bot,
    "random",
    ...usual,
    ...flags,
  ]);
  expect(status, stderr).toBe(0);
  const report = JSON.parse(stdout, (key, value) => (key === "millisecondsPerMove" ? 0 : value));
  return { report, stderr, reasons: report.forfeits.map(({ reason }) => reason) };
}

describe.concurrent("TypeScript", () => {
  test("runs with the files that it imports, and keeps their lines", async () => {
    write({
      "typed.ts": `import { TicTacToeView } from "recreio";
        import { pick } from "./pick.js";
        interface Unused {
          name: string;
        }
        export default (view: TicTacToeView): string => pick<string>(view.legal);`,
      "pick.ts": `enum Count { Full = 9 }
        export function pick<Item>(items: Item[]): Item {
          if (items.length === Count.Full) throw new Error("first");
          return items[0];
        }`,
    });
    expect((await duel("typed.ts")).reasons).toEqual([
      "failed on line 6: Error: first (pick.ts:3)",
    ]);
  });

  test("a syntax error is told with its file and line", SLOW, async () => {
    write({
      "importer.ts": 'import { move } from "./broken"; export default () => move;',
      "broken.ts": "type Move = string;\nexport const move: Move = ];",
    });
    const { stderr } = await run(["arena", "snake", "importer.ts", "--cores", "1"]);
    expect(stderr).toMatch(/^recreio: broken\.ts failed on line 2: .*\n$/);
  });
});

describe.concurrent("a command", () => {
  test("plays many matches in one process, and is told of each", { tags: "slow" }, async () => {
    write({
      "lines.cjs": `console.error("started");
        require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
          const { legal, newMatch } = JSON.parse(line);
          if (newMatch) console.error(typeof newMatch.seed);
          console.log(newMatch ? JSON.stringify(legal[0]) : legal[0] + "\\r\\n");
        });`,
    });
    const { reasons, stderr } = await duel(`exec:"${process.execPath}" lines.cjs`);
    expect([reasons, stderr]).toEqual([[], "started\nnumber\nnumber\n"]);
  });

  test.each([
    ["exit 3", /ended its process/],
    ["sleep 60", /gave no move in 0.5 s/],
    ["yes", /played "y"/],
    ["yes | tr -d '\\n'", /played "yyy/],
    ["yes ''", /gave no move/],
    ["while read view; do echo thinking; echo A1; done", /played "thinking"/],
  ])("forfeits each match alike: %s", SLOW, async (command, reason) => {
    const { reasons } = await duel(`exec:${command}`, "--timeout", "0.5");
    expect(reasons).toEqual([expect.stringMatching(reason), expect.stringMatching(reason)]);
  });

  test("that is missing stops the run", SLOW, async () => {
    const { status, stderr } = await run(["arena", "snake", "exec:./no-such-bot", "--cores", "1"]);
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining("exec:./no-such-bot did not start"),
    ]);
  });

  test("ends with its children when the game is killed", SLOW, async () => {
    const beats = join(folder, "beats");
    const bot = "exec:(while :; do echo >> beats; sleep 0.02; done) & sleep 60";
    const { child, ended } = start(["play", "snake", "--bot", bot]);
    await vi.waitUntil(() => existsSync(beats), 20_000);
    child.kill("SIGKILL");
    await ended;

    await vi.waitUntil(async () => {
      const before = readFileSync(beats).length;
      await new Promise((go) => setTimeout(go, 300));
      return readFileSync(beats).length === before;
    }, 10_000);
  });
});

describe.concurrent("Python", SLOW, () => {
  test("may print, and starts each match afresh and seeded, on any number of cores", async () => {
    write({
      "noting.py": `import random, notes
def bot(view):
    assert len(notes.seen) == (9 - len(view["legal"])) // 2
    notes.seen.append(view)
    print("olá")
    return random.choice(list(set(view["legal"])))
`,
      "notes.py": Buffer.from("\uFEFFseen = []\r\n", "utf16le"),
    });
    const one = await duel("noting.py", "--games", "30");
    const two = await duel("noting.py", "--games", "30", "--cores", "2");
    expect(one.reasons).toEqual([]);
    expect(two.report).toEqual(one.report);
    expect(one.stderr).toMatch(/^(olá\n)+$/);
  });

  test.each([
    ["raises", 'view["bodi"]', "failed on line 3: KeyError: 'bodi'"],
    ["calls", "divide.by(0)", "failed on line 3: ZeroDivisionError: no (divide.py:2)"],
    ["forgets", "pass", "returned None, and a move is a text"],
    ["loops", "while True: pass", "gave no move in 1 s"],
    ["grows", "bytearray(3 * 2 ** 30)", "ran out of memory, or ended its process"],
  ])("forfeits when it %s", async (name, action, reason) => {
    write({
      [`${name}.py`]: `import divide\ndef bot(view):\n    ${action}\n`,
      "divide.py": 'def by(number):\n    raise ZeroDivisionError("no")\n',
    });
    expect((await duel(`${name}.py`, "--timeout", "1")).reasons).toEqual([reason, reason]);
  });

  test.each([
    ["typo.py", "\ndef bot(view)\n    pass", /typo\.py failed on line 2: SyntaxError/],
    ["unnamed.py", "def robot(view): pass", /unnamed\.py defines no bot/],
  ])("%s stops the run", async (name, source, message) => {
    write({ [name]: source });
    expect((await run(["arena", "snake", name, "--cores", "1"])).stderr).toMatch(message);
  });

  test("is named when it is missing", async () => {
    const args = ["arena", "snake", resolve("examples/snake.py")];
    expect((await run(args, { env: { PATH: folder } })).stderr).toMatch(/needs Python 3/);
  });

  test("the example eats apples", async () => {
    const args = ["arena", "snake", resolve("examples/snake.py"), "--games", "5", "--seed", "1"];
    const { bots, forfeits } = JSON.parse((await run([...args, "--json"])).stdout);
    expect(forfeits).toEqual([]);
    expect(bots[0].score.value).toBeGreaterThan(15);
  });
});

describe.concurrent("play --bot", SLOW, () => {
  test("tells an opponent's failure, and keeps its prints apart", async () => {
    write({ "once.js": 'export default () => { console.log("hm"); return "C3"; };' });
    const args = ["play", "tictactoe", "--bot", "once.js"];
    const { stdout, stderr } = await run(args, { input: "A1\nA2\n" });
    expect(stdout).toMatch(/2\. once\.js: O on C3.*\nonce\.js played "C3": [^\n]*\n$/s);
    expect(stdout).not.toMatch(/gave up|resign/i);
    expect(stderr).toBe("hm\nhm\n");
  });

  test("plays the same solo match again from a seed", async () => {
    write({ "dice.py": 'import random\ndef bot(view): return random.choice("UR")' });
    const args = ["play", "snake", "--bot", "dice.py", "--seed", "3"];
    const [one, two] = await Promise.all([run(args), run(args)]);
    expect(one.stdout).toMatch(/\n1\. /);
    expect(two).toEqual(one);
  });
});
