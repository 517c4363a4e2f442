import { expect, test } from "vitest";
import { battleship, caper, snake, tictactoe } from "../index.ts";
import { schedule } from "./schedule.ts";
import { rank } from "./standings.ts";

const contestOf = (game, setup, games) => ({ game, setup: game.parseSetup(setup), games, seed: 5 });
const entrantsOf = ({ seats }) => seats.map((seat) => seat.entrant).join("");

function played(entrants, winners, score) {
  return {
    fixture: { seats: entrants.map((entrant) => ({ entrant })) },
    outcome: { winners, score },
    forfeit: null,
    effort: entrants.map(() => ({ moves: 4, milliseconds: 2 })),
  };
}

test("a duel is a round robin in which each pair swaps seats", () => {
  for (const contest of [contestOf(tictactoe, {}, 2), contestOf(battleship, { mode: "duel" }, 2)]) {
    expect(schedule(contest, 3).map(entrantsOf)).toEqual(["01", "02", "12", "10", "20", "21"]);
  }
});

test("solo, all bots meet the same seeds, which differ by match and from the bots' own", () => {
  const fixtures = schedule(contestOf(snake, {}, 50), 2);
  const seedsOf = (entrant) =>
    fixtures.filter((each) => entrantsOf(each) === entrant).map((each) => each.seed);

  expect(seedsOf("0")).toEqual(seedsOf("1"));
  const all = fixtures.flatMap((each) => [each.seed, each.seats[0].seed]);
  expect(new Set(all).size).toBe(100);
});

test("wins rank before score, and where fewer is better a defeat's score does not count", () => {
  const standings = rank(caper, 4, [
    ...[played([0], [0], 3), played([0], [], 1)],
    ...[played([1], [0], 20), played([1], [0], 30)],
    ...[played([2], [0], 2), played([2], [], 90)],
    ...[played([3], [], 1), played([3], [], 1)],
  ]);
  expect(standings.map((row) => [row.rank, row.entrant, row.score?.value])).toEqual([
    [1, 1, 25],
    [2, 2, 2],
    [3, 0, 3],
    [4, 3, undefined],
  ]);
  expect(standings[0].millisecondsPerMove).toBe(0.5);
});

test("where more is better every score counts, and equals share a rank", () => {
  const standings = rank(snake, 3, [played([0], [], 3), played([1], [], 9), played([2], [], 9)]);
  expect(standings.map((row) => [row.rank, row.entrant, row.losses])).toEqual([
    [1, 1, 1],
    [1, 2, 1],
    [3, 0, 1],
  ]);
});

test("in a duel, draws part bots with equal wins", () => {
  const results = [played([0, 1], [1]), played([2, 0], [1]), played([1, 2], [])];
  expect(rank(tictactoe, 3, results)).toMatchObject([
    { entrant: 1, wins: 1, draws: 1, losses: 0 },
    { entrant: 0, wins: 1, draws: 0, losses: 1 },
    { entrant: 2, wins: 0, draws: 1, losses: 1 },
  ]);
});
