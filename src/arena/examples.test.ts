import { readFileSync } from "node:fs";
import { parse } from "acorn";
import { full } from "acorn-walk";
import { expect, test } from "vitest";
import battleshipBot from "../../examples/battleship.js";
import caperBot from "../../examples/caper.js";
import snakeBot from "../../examples/snake.js";
import snakeBattleBot from "../../examples/snake-battle.js";
import tictactoeBot from "../../examples/tictactoe.js";
import { botRandom } from "../core/bots.ts";
import { games } from "../games/registry.ts";
import {
  battleship,
  caper,
  createBot,
  snake,
  snakeBattle,
  startMatch,
  tictactoe,
} from "../index.ts";
import { Referee } from "./referee.ts";
import { schedule } from "./schedule.ts";
import { rank } from "./standings.ts";

/** The standings of an example and of `random`, in that order. */
async function againstRandom(game, bot, setup, count) {
  const results = [];
  for (const scheduled of schedule(
    { game, setup: game.parseSetup(setup), games: count, seed: 1 },
    2,
  )) {
    const contenders = scheduled.seats.map(({ entrant, seed }) => {
      const random = botRandom(seed);
      return entrant === 0 ? (view) => bot(view, random) : createBot(game, "random", seed);
    });
    const match = startMatch(game, setup, scheduled.seed);
    results.push({ scheduled, ...(await new Referee(match, contenders, () => 0).playOut()) });
  }
  return rank(game, 2, results);
}

test.each([
  ["3×3", tictactoe, tictactoeBot, {}, 20],
  ["7×5 with four", tictactoe, tictactoeBot, { width: 7, height: 5, line: 4 }, 6],
  ["walls", snake, snakeBot, { width: 10, height: 10 }, 6],
  ["wrap", snake, snakeBot, { width: 10, height: 10, mode: "wrap" }, 4],
  ["two snakes", snakeBattle, snakeBattleBot, { width: 7, height: 7 }, 10],
  ["two, wrapped", snakeBattle, snakeBattleBot, { width: 7, height: 7, mode: "wrap" }, 10],
  ["solo", battleship, battleshipBot, { fleet: "classic" }, 6],
  ["small duel", battleship, battleshipBot, { mode: "duel" }, 4],
  ["apart", battleship, battleshipBot, { mode: "duel", fleet: "classic", touching: false }, 4],
  ["a level", caper, caperBot, { map: readFileSync("levels/Facil03.map", "utf8") }, 1],
])("the example outranks random, and never forfeits: %s", async (_, game, bot, setup, count) => {
  const [first, second] = await againstRandom(game, bot, setup, count);
  expect(first).toMatchObject({ entrant: 0, forfeits: 0 });
  expect(second.rank).toBe(2);
});

test("Caper's example wins the reference level", async () => {
  const { outcome } = await new Referee(startMatch(caper), [caperBot], () => 0).playOut();
  expect(outcome.reason).toBe("escaped");
});

test.each([
  [tictactoe, {}, 10],
  [snake, { width: 10, height: 10 }, 2],
  [battleship, { mode: "duel" }, 2],
  [caper, { map: readFileSync("levels/Facil03.map", "utf8") }, 1],
])("a copy of release 1's example still outranks random: %#", async (game, setup, count) => {
  const { default: bot } = await import(`./samples/release-1/${game.id}.js`);
  const [first] = await againstRandom(game, bot, setup, count);
  expect(first).toMatchObject({ entrant: 0, forfeits: 0 });
});

const ADVANCED = /Pattern|Spread|Arrow|FunctionExpression|Chain|Conditional|New/;

test.each(Object.keys(games))("the example has only a first month's JavaScript: %s", (id) => {
  const code = readFileSync(`examples/${id}.js`, "utf8");
  const advanced = [];
  full(parse(code, { ecmaVersion: 2022, sourceType: "module" }), ({ type, operator }) => {
    if (ADVANCED.test(type) || operator === "??") advanced.push(type);
  });
  expect(advanced).toEqual([]);
});
