import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { botLibrary } from "./botLibrary.ts";
import { botRandom, playOut } from "./core/bots.ts";
import { createBot, snake, snakeBattle, startMatch, tictactoe } from "./index.ts";
import { slowIf } from "./slow.testing.ts";

const monteCarlo = /```js\n(import[^\n]*imagine.*?)```/s.exec(
  readFileSync("docs/library.md", "utf8"),
)[1];

/** Runs the page's bot with the library that the arena and the lab give it. */
function monteCarloFor(game, seed) {
  const body = monteCarlo.replace(/^import .*/, "").replace("export default", "return");
  const { createBot, imagine } = botLibrary(botRandom(seed));
  return new Function("createBot", "imagine", "game", body)(createBot, imagine, game);
}

test("a bot that gives imagine no seed gets one from its own random", () => {
  const view = startMatch(snake, {}, 1).view();
  const seedsOf = ({ imagine }) => [imagine(snake, view).seed, imagine(snake, view).seed];
  const seeds = seedsOf(botLibrary(botRandom(1)));

  expect(seeds[0]).not.toBe(seeds[1]);
  expect(seedsOf(botLibrary(botRandom(1)))).toEqual(seeds);
  expect(seedsOf(botLibrary(botRandom(2)))).not.toEqual(seeds);
});

test("the Monte Carlo bot of the docs has at most 30 lines", () => {
  expect(monteCarlo.trimEnd().split("\n").length).toBeLessThanOrEqual(30);
});

describe.each([
  { game: snakeBattle, setup: { width: 7, height: 7 }, games: 1 },
  { game: snakeBattle, setup: { width: 7, height: 7 }, games: 6, isSlow: true },
  { game: tictactoe, setup: {}, games: 12 },
])("the Monte Carlo bot of the docs, in $games of $game.id", ({ game, setup, games, isSlow }) => {
  test("beats random", slowIf(isSlow), () => {
    let wins = 0;
    for (let seed = 0; seed < games; seed++) {
      const match = startMatch(game, setup, seed);
      const seat = seed % 2;
      const bots = match.seats.map((each) =>
        each === seat ? monteCarloFor(game, seed) : createBot(game, "random", seed),
      );
      playOut(match, bots, 1000);
      if (match.outcome.winners.includes(seat)) wins++;
    }
    expect(wins / games).toBeGreaterThanOrEqual(0.75);
  });
});
