import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import battleshipBot from "../../examples/battleship.js";
import caperBot from "../../examples/caper.js";
import snakeBot from "../../examples/snake.js";
import snakeBattleBot from "../../examples/snake-battle.js";
import tictactoeBot from "../../examples/tictactoe.js";
import { botRandom } from "../core/bots.ts";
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
async function againstRandom(game, bot, setup, games) {
  const results = [];
  for (const scheduled of schedule({ game, setup: game.parseSetup(setup), games, seed: 1 }, 2)) {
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
])("the example outranks random, and never forfeits: %s", async (_, game, bot, setup, games) => {
  const [first, second] = await againstRandom(game, bot, setup, games);
  expect(first).toMatchObject({ entrant: 0, forfeits: 0 });
  expect(second.rank).toBe(2);
});

test("Caper's example wins the reference level", async () => {
  const { outcome } = await new Referee(startMatch(caper), [caperBot], () => 0).playOut();
  expect(outcome.reason).toBe("escaped");
});
