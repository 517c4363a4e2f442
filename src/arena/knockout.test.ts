import { expect, test } from "vitest";
import { games } from "../games/registry.ts";
import { playKnockout } from "./knockout.ts";

const SOLO = { game: games.snake, setup: {} };
const DUEL = { game: games.tictactoe, setup: {} };
const FOUR = { game: games["snake-battle"], setup: { players: 4 } };

/** In every match the greater `strength` finishes first. The league ranked 0 first. */
async function run({ game, setup }, count, strength, start = [], onChange = undefined) {
  const qualified = [...Array(count).keys()];
  const knockout = { game, setup: game.parseSetup(setup), games: 3, seed: 1, qualified };
  const play = async (scheduled) => {
    const values = scheduled.seats.map(({ entrant }) => strength(entrant));
    const ranks = values.map((value) => 1 + values.filter((other) => other > value).length);
    const first = [...ranks.keys()].filter((seat) => ranks[seat] === 1);
    const outcome = { winners: first.length === 1 ? first : [], ranks, score: values[0] };
    const effort = values.map(() => ({ moves: 1, milliseconds: 0 }));
    return { scheduled, outcome, forfeits: [], effort };
  };
  return playKnockout(knockout, start, play, onChange);
}

function tablesOf(bracket) {
  return bracket.map((ties) => ties.map(({ entrants }) => entrants.join("")).join(" "));
}

test("the best get the byes, and the first two can meet only in the final", async () => {
  const bracket = await run(DUEL, 6, (entrant) => -entrant);
  expect(tablesOf(bracket)).toEqual(["0 34 1 25", "03 12", "01"]);
  expect(bracket[0].map(({ matches }) => matches.length)).toEqual([0, 2, 0, 2]);
});

test("a level tie gets a second leg, and then goes to the better place in the league", async () => {
  const [[final]] = await run(DUEL, 2, () => 0);
  expect(final.matches.map(({ scheduled }) => scheduled.seats[0].entrant)).toEqual([0, 1, 0, 1]);
  expect(final.order).toEqual([0, 1]);
});

test("two go on from a table of four", async () => {
  const bracket = await run(FOUR, 8, (entrant) => entrant);
  expect(tablesOf(bracket)).toEqual(["0347 1256", "4567"]);
  expect(bracket[1][0].order).toEqual([7, 6, 5, 4]);
});

test("in a solo game the two play the same seed", async () => {
  const [[{ matches, order }]] = await run(SOLO, 2, (entrant) => entrant);
  expect(matches.map(({ scheduled }) => scheduled.seats[0].entrant)).toEqual([0, 1]);
  expect(matches[0].scheduled.seed).toBe(matches[1].scheduled.seed);
  expect(order).toEqual([1, 0]);
});

test.each([SOLO, DUEL, FOUR])("the strongest wins at any size in $game.id", async (kind) => {
  for (let count = 2; count <= 18; count++) {
    const bracket = await run(kind, count, (entrant) => entrant);
    expect(bracket.at(-1)[0].order[0]).toBe(count - 1);
  }
});

test("it goes on from any saved bracket to the same end", async () => {
  const saved = [];
  const strength = (entrant) => entrant % 3;
  const whole = await run(DUEL, 5, strength, [], (bracket) => saved.push(bracket));
  expect(saved.length).toBeGreaterThan(10);
  for (const start of saved) expect(await run(DUEL, 5, strength, start)).toEqual(whole);
});
