import { expect, test } from "vitest";
import { rankedOutcome } from "../core/game.ts";
import { biddingGame, countingGame } from "../core/toyGame.testing.ts";
import { battleship, caper, snake, tictactoe } from "../index.ts";
import { schedule } from "./schedule.ts";
import { rank } from "./standings.ts";

const tournamentOf = (game, setup, games) => ({
  game,
  setup: game.parseSetup(setup),
  games,
  seed: 5,
});
const entrantsOf = ({ seats }) => seats.map((seat) => seat.entrant).join("");

function played(entrants, winners, score) {
  return {
    scheduled: { seats: entrants.map((entrant) => ({ entrant })) },
    outcome: { winners, score },
    forfeits: [],
    effort: entrants.map(() => ({ moves: 4, milliseconds: 2 })),
  };
}

test("a duel is a round robin in which each pair swaps seats", () => {
  for (const tournament of [
    tournamentOf(tictactoe, {}, 2),
    tournamentOf(battleship, { mode: "duel" }, 2),
  ]) {
    expect(schedule(tournament, 3).map(entrantsOf)).toEqual(["01", "02", "12", "10", "20", "21"]);
  }
});

test("solo, all bots meet the same seeds, which differ by match and from the bots' own", () => {
  const matches = schedule(tournamentOf(snake, {}, 50), 2);
  const seedsOf = (entrant) =>
    matches.filter((each) => entrantsOf(each) === entrant).map((each) => each.seed);

  expect(seedsOf("0")).toEqual(seedsOf("1"));
  const all = matches.flatMap((each) => [each.seed, each.seats[0].seed]);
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

test.each([1, 2, 3, 4, 5, 9])("in a round, each of %i bots takes each seat once", (count) => {
  const everyone = [...Array(count).keys()];
  for (const game of [countingGame(), biddingGame()]) {
    const round = schedule(tournamentOf(game, {}, 3), count).filter(({ number }) => number === 3);
    for (const seat of game.seats()) {
      expect(round.map(({ seats }) => seats[seat].entrant).sort()).toEqual(everyone);
    }
    for (const match of round) {
      expect(new Set(entrantsOf(match)).size).toBe(Math.min(count, game.seats().length));
    }
  }
});

test("with more bots than seats, every pair meets about as often", () => {
  const tables = schedule(tournamentOf(biddingGame(), {}, 50), 10).map(entrantsOf);
  const pairs = schedule(tournamentOf(tictactoe, {}, 1), 10).map(entrantsOf);
  const meetings = pairs.map(
    ([one, other]) => tables.filter((table) => table.includes(one) && table.includes(other)).length,
  );
  expect(Math.max(...meetings) / Math.min(...meetings)).toBeLessThan(1.2);
});

test("with more than two seats, the mean place ranks before wins", () => {
  const placed = (entrants, ranks) => ({
    ...played(entrants),
    outcome: rankedOutcome(ranks, "goal"),
  });
  const results = [placed([0, 1, 0, 1], [1, 2, 4, 2]), placed([1, 0, 1, 0], [2, 1, 2, 4])];
  expect(rank(biddingGame(), 2, results)).toMatchObject([
    { entrant: 1, rank: 1, matches: 4, wins: 0, place: { value: 2 } },
    { entrant: 0, rank: 2, matches: 4, wins: 2, place: { value: 2.5 } },
  ]);
  expect(rank(tictactoe, 2, [played([0, 1], [1])])[0]).not.toHaveProperty("place");
});

test("fewer steps break a tie between full boards, and a short defeat gains nothing", () => {
  const inSteps = (moves, match) => ({ ...match, effort: [{ moves, milliseconds: 1 }] });
  const matches = [
    inSteps(2513, played([0], [0], 97)),
    inSteps(975, played([1], [0], 97)),
    inSteps(9, played([2], [], 5)),
    inSteps(90, played([3], [], 5)),
  ];

  const rows = rank(snake, 4, matches).map((row) => [row.entrant, row.rank, row.movesToWin?.value]);
  expect(rows).toEqual([
    [1, 1, 975],
    [0, 2, 2513],
    [2, 3, undefined],
    [3, 3, undefined],
  ]);
  expect(rank(caper, 4, matches).map((row) => row.rank)).toEqual([1, 1, 3, 3]);
});

test("in a gauntlet only the first bot meets the others, and it changes seats", () => {
  const tournament = { ...tournamentOf(tictactoe, {}, 2), gauntlet: true };
  expect(schedule(tournament, 3).map(entrantsOf)).toEqual(["01", "02", "10", "20"]);
});
