/** Bot processes run the built files: `npm run build` comes first. */
import { resolve } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { BotPool } from "../../../dist/node/cli/arena/arenaBot.js";
import { FileBot } from "../../../dist/node/cli/arena/fileBot.js";
import { MAX_PRINTED_CHARACTERS, MIB, openBotLimit } from "./limits.ts";

const NEVER = "await new Promise(() => {})";
const MOVED = "A1";
const CRASHED = { kind: "crashed" };
const TIMEOUT = { kind: "timeout" };

/** A process is costly to start, so one bot holds several actions, all on line 3 of its file. */
function botWith(actions, seconds = 60) {
  const branches = actions.map((action, index) => `if (act === ${index}) { ${action}; } else`);
  const source = `import fs from "node:fs"; import timers from "node:timers";
    export default async ({ act }) => {
      ${branches.join(" ")} await new Promise((go) => setTimeout(go, 50));
      return act === null && fs.isSpoiled ? "spoiled" : "${MOVED}";
    };`;
  let seen = { printed: "", cuts: 0 };
  const bot = new FileBot({ path: resolve("bad.js"), source }, seconds, {
    print: (text) => (seen.printed += text),
    warn: () => seen.cuts++,
  });

  async function playMatch(act) {
    const contender = await bot.startMatch(1);
    const result = await contender({ act }).catch((error) => error.fault);
    await bot.endMatch();
    return result;
  }

  return {
    /** Does `action` in one match. The next, in which the bot waits a little, must go well. */
    async misbehave(action) {
      seen = { printed: "", cuts: 0 };
      const result = await playMatch(actions.indexOf(action));
      expect(await playMatch(null)).toBe(MOVED);
      return { result, ...seen };
    },
    close: () => bot.close(),
  };
}

/** A bot for the tests of one `describe`, which take turns. Each case starts with its action. */
function sharedBot(cases) {
  const bot = botWith(cases.map(([action]) => action));
  afterAll(bot.close);
  return bot;
}

function misbehave(action, seconds) {
  const bot = botWith([action], seconds);
  return bot.misbehave(action).finally(bot.close);
}

test.concurrent.each([
  `setTimeout(() => { for (;;); }); ${NEVER}`,
  NEVER,
  'process.kill(process.pid, "SIGSTOP")',
])("one match times out for: %s", { tags: "slow" }, async (action) => {
  expect((await misbehave(action, 2)).result).toMatchObject(TIMEOUT);
});

describe("one match is forfeited", { tags: "slow" }, () => {
  const cases = [
    [`setTimeout(() => process.exit()); ${NEVER}`, CRASHED],
    [`setTimeout(() => null.x); ${NEVER}`, { kind: "threw", line: 3 }],
    [`setTimeout(() => Promise.reject(new Error("no"))); ${NEVER}`, { message: "Error: no" }],
    ['process.send("hi")', { kind: "threw", line: 3 }],
    ["throw Object.assign(new Error(), { toString: null })", CRASHED],
    ["return Symbol()", { kind: "no-move" }],
    ['process.kill(process.pid, "SIGKILL")', CRASHED],
    ["fs.closeSync(3)", CRASHED],
    ['fs.writeSync(3, "junk\\n")', CRASHED],
    ['for (;;) fs.writeSync(3, "no line end")', CRASHED],
  ];
  const bot = sharedBot(cases);

  test.each(cases)("for: %s", async (action, fault) => {
    expect((await bot.misbehave(action)).result).toMatchObject(fault);
  });
});

test.each([
  "new Array(3e7)",
  // Outside the heap. The bot stops by itself at 3 GB, should the limit ever fail.
  "all.length < 30 ? Buffer.alloc(1e8, 1) : await new Promise(() => {})",
])("running out of memory is a quiet forfeit: %s", { tags: "slow" }, async (item) => {
  const action = `const all = []; for (;;) all.push(${item})`;
  expect(await misbehave(action)).toMatchObject({ result: CRASHED, printed: "" });
});

describe("no match is forfeited", { tags: "slow" }, () => {
  const cases = [
    ['console.error("FATAL ERROR: x"); console.error("more")', "FATAL ERROR: x\nmore\n"],
    ['fs.writeSync(2, "direct")', "direct"],
    ['Promise.reject(new Error("stray"))', "Error: stray\n"],
    ["setTimeout(() => process.exit(), 20); setImmediate(() => { for (;;); })", ""],
    ["timers.setTimeout(() => process.exit(), 20)", ""],
    // Packages share this object. If the process were used again, the second match would fail.
    ["timers.setInterval(() => {}, 10); fs.isSpoiled = true", ""],
    // This one comes last, because its process can print no more.
    ['process.stdout.end(); fs.closeSync(2); console.log("lost")', ""],
  ];
  const bot = sharedBot(cases);

  test.each(cases)("for: %s", async (action, printed) => {
    expect(await bot.misbehave(action)).toEqual({ result: MOVED, printed, cuts: 0 });
  });
});

test("a flood of output is cut short", async () => {
  const action = 'for (let i = 0; i < 100; i++) console.log("x".repeat(1e5))';
  const { result, printed, cuts } = await misbehave(action);
  expect([result, printed.length, cuts]).toEqual([MOVED, MAX_PRINTED_CHARACTERS, 1]);
});

test("the pool closes the bot that has waited longest", () => {
  const mostOpenBots = 12;
  const entrants = Array.from({ length: mostOpenBots + 1 }, () => ({ bot: "random" }));
  const pool = new BotPool({ game: "snake", entrants, mostOpenBots });
  const closes = entrants.slice(1).map((_, entrant) => vi.spyOn(pool.get(entrant), "close"));
  pool.get(0);
  pool.get(mostOpenBots);
  expect(closes.filter((close) => close.mock.calls.length > 0)).toEqual([closes[1]]);
  expect(closes[1]).toHaveBeenCalledOnce();
});

test("a bot that has several seats gets a copy for each, and the same copies next time", () => {
  const entrants = [{ bot: "random" }, { bot: "random" }];
  const pool = new BotPool({ game: "snake", entrants, mostOpenBots: 12 });
  const bots = [...pool.botsFor([0, 1, 0, 1]), ...pool.botsFor([1, 0, 1, 0])];
  expect(new Set(bots).size).toBe(4);
});

test("more bots stay open where there is more memory", () => {
  expect(openBotLimit(16_384 * MIB, 2)).toBe(48);
  expect(openBotLimit(2048 * MIB, 4)).toBe(12);
});
