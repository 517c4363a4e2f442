import { expect, test } from "vitest";
import { seatOf } from "../../../../../arena/schedule.ts";
import { chanceOfSplit } from "../../../../../arena/statistics.ts";
import { createRandom } from "../../../../../core/random.ts";
import { games } from "../../../../../games/registry.ts";
import { OWN, testMatches } from "../labMatches.ts";
import { changeBetween, previousTest, recordOf, withTest } from "./testRecord.ts";

const RIVALS = ["random", "easy", "medium", "best"].map((name) => ({ name }));

/** `resultOf` gives the outcome and the moves of a scheduled match. */
function tested(game, resultOf, { rounds = 20, seed = 1, code = "" } = {}) {
  const results = testMatches({ game, setups: [{}], seed }, rounds).map(({ scheduled }) => {
    const { moves = 1, ...outcome } = resultOf(scheduled);
    return { scheduled, outcome, forfeits: [], effort: [{ moves, milliseconds: 0 }] };
  });
  return recordOf(game, [{ name: "bot.js", fileText: code }, ...RIVALS], seed, results);
}

const apples = (scoreOf, options) =>
  tested(games.snake, ({ number }) => ({ winners: [], score: scoreOf(number) }), options);

const duels = (winsRound) =>
  tested(games.tictactoe, (scheduled) => ({
    winners: winsRound(scheduled.number) ? [seatOf(scheduled, OWN)] : [],
  }));

test.each([
  [5, 0, 2 / 32],
  [0, 6, 2 / 64],
  [14, 6, 0.11532],
  [15, 5, 0.04139],
  [10, 10, 1],
  [273, 227, 0.04406],
])("a fair coin splits as unevenly as %i to %i with chance %f", (heads, tails, chance) => {
  expect(chanceOfSplit(heads, tails)).toBeCloseTo(chance, 4);
});

test("one more apple on every seed is no luck, however much the seeds differ", () => {
  const [before, now] = [apples((round) => 4 * round), apples((round) => 4 * round + 1)];
  expect(changeBetween(before, now)).toEqual({ better: 20, worse: 0, same: 0, verdict: "better" });
  expect(changeBetween(now, before).verdict).toBe("worse");
  expect(changeBetween(now, now).verdict).toBe("same");
});

test("one great match could be luck, however far it lifts the mean", () => {
  const now = apples((round) => (round === 1 ? 90 : 2));
  expect(
    changeBetween(
      apples(() => 2),
      now,
    ).verdict,
  ).toBe("luck");
});

test("filling the board in fewer steps is a change for the better", () => {
  const filledIn = (moves) => tested(games.snake, () => ({ winners: [0], score: 97, moves }));
  expect(changeBetween(filledIn(2513), filledIn(975)).verdict).toBe("better");
  expect(filledIn(975).means).toEqual({ matches: 20, wins: 20, score: 97, movesToWin: 975 });
});

test("a seed counts once, though four rivals play it", () => {
  const never = duels(() => false);
  expect(
    changeBetween(
      never,
      duels((round) => round <= 5),
    ),
  ).toMatchObject({ better: 5, verdict: "luck" });
  expect(
    changeBetween(
      never,
      duels((round) => round <= 6),
    ).verdict,
  ).toBe("better");
});

test("only the seeds that both tests played are compared", () => {
  const before = apples(() => 1);
  expect(
    changeBetween(
      before,
      apples(() => 2, { rounds: 100 }),
    ).better,
  ).toBe(20);
  expect(
    changeBetween(
      before,
      apples(() => 2, { seed: 2 }),
    ).verdict,
  ).toBe("unpaired");
});

test("between equal bots, fewer than one change in twenty is called more than luck", () => {
  const random = createRandom(1, "equal bots");
  const noisy = () => ({ seed: 1, merits: { solo: Array.from({ length: 20 }, () => [random()]) } });
  const verdicts = Array.from({ length: 4000 }, () => changeBetween(noisy(), noisy()).verdict);
  const mistaken = verdicts.filter((verdict) => verdict !== "luck").length / verdicts.length;

  expect(mistaken).toBeGreaterThan(0.03);
  expect(mistaken).toBeLessThan(0.05);
});

test("the previous test is the last one of other code, for the same bot and setup", () => {
  const [first, second] = ["one", "two"].map((code) => apples(() => 1, { code }));
  let past = withTest([], "ana", first);
  expect(previousTest(past, "ana", first)).toBeUndefined();
  expect(previousTest(past, "rui", second)).toBeUndefined();

  past = withTest(withTest(past, "ana", second), "ana", second);
  expect(previousTest(past, "ana", second)).toEqual(first);
  expect(previousTest(past, "ana", first)).toEqual(second);
});
