import { expect, test } from "vitest";
import { compare } from "../../../../arena/comparison.ts";
import { seatOf } from "../../../../arena/schedule.ts";
import { rankedOutcome } from "../../../../core/game.ts";
import { countingGame } from "../../../../core/toyGame.testing.ts";
import { games } from "../../../../games/registry.ts";
import { OWN, testMatches } from "./labMatches.ts";

/** `outcomeOf` gets the scheduled match. */
function resultsOf(game, rounds, outcomeOf) {
  const matches = testMatches({ game, setups: [game.parseSetup({})], seed: 1 }, rounds);
  return matches.map(({ scheduled }) => ({
    scheduled,
    outcome: outcomeOf(scheduled),
    effort: [{ moves: outcomeOf(scheduled).moves }],
  }));
}

test.each([
  [20, 0, "beats"],
  [6, 0, "beats"],
  [5, 0, "close"],
  [12, 8, "close"],
  [0, 0, "level"],
  [2, 14, "loses"],
])("%i wins and %i losses in 20 duels, the rest drawn: %s", (wins, losses, verdict) => {
  const results = resultsOf(games.tictactoe, 20, (scheduled) => {
    const seat = seatOf(scheduled, OWN);
    if (scheduled.number > wins + losses) return { winners: [] };
    return { winners: [scheduled.number <= wins ? seat : 1 - seat] };
  });

  const { lost, ...rest } = compare(games.tictactoe, 2, results);
  expect(rest).toEqual({ won: wins, drawn: 20 - wins - losses, verdict });
  expect(lost.filter(({ scheduled }) => seatOf(scheduled, 2) !== null)).toHaveLength(losses);
});

test("four wins in four matches are too few to tell", () => {
  const results = resultsOf(games.tictactoe, 4, (scheduled) => ({
    winners: [seatOf(scheduled, OWN)],
  }));
  expect(compare(games.tictactoe, 2, results)).toMatchObject({ won: 4, verdict: "few" });
});

test("over a whole series of levels, any lead decides", () => {
  const results = resultsOf(games.caper, 8, ({ number, seats }) => ({
    winners: [0],
    score: number === 1 && seats[0].entrant === OWN ? 4 : 3,
  }));
  expect(compare(games.caper, 2, results, false).verdict).toBe("loses");
});

const won = (score, moves = 1) => ({ winners: [0], score, moves });
const failed = (score, moves = 1) => ({ winners: [], score, moves });

test.each([
  ["caper", won(9), failed(1), [1, 0, 0]],
  ["caper", won(3), won(4), [1, 0, 0]],
  ["caper", failed(1), failed(7), [0, 1, 0]],
  ["snake", failed(5), failed(7), [0, 0, 1]],
  ["snake", won(97), won(97), [0, 1, 0]],
  ["snake", won(97, 2513), won(97, 975), [0, 0, 1]],
  ["snake", won(97, 2513), failed(96, 975), [1, 0, 0]],
  ["snake", failed(5, 90), failed(5, 40), [0, 1, 0]],
  ["caper", won(3, 9), won(3, 3), [0, 1, 0]],
])(
  "solo, a win comes before a score, and that before the steps: %s, %o against %o",
  (id, own, theirs, tally) => {
    const results = resultsOf(games[id], 1, ({ seats }) =>
      seats[0].entrant === OWN ? own : theirs,
    );
    const { won, drawn, lost } = compare(games[id], 1, results);
    expect([won, drawn, lost.length]).toEqual(tally);
  },
);

test("with three seats the bot takes each in turn, and is compared by its place", () => {
  const game = countingGame();
  const results = resultsOf(game, 6, ({ number, seats }) => {
    const place = [1, 1, 1, 2, 2, 3][number - 1];
    const otherPlaces = [1, 2, 3].filter((each) => each !== place);
    return rankedOutcome(
      seats.map(({ entrant }) => (entrant === OWN ? place : otherPlaces.pop())),
      "goal",
    );
  });

  expect(results.map(({ scheduled }) => seatOf(scheduled, OWN))).toEqual([0, 1, 2, 0, 1, 2]);
  expect(compare(game, 1, results)).toMatchObject({ won: 3, drawn: 2, lost: [results[5]] });
});
