import { expect, test } from "vitest";
import { snakeTexts } from "../../../messages/games/snake/texts.ts";
import { historyMessages } from "../../../messages/history.ts";
import { countsOf, describeResult, statisticsOf } from "./statistics.ts";

const text = historyMessages.en;

test.each([
  ["best", { result: "loss" }, "Lost"],
  ["friend", { result: "draw" }, "Draw"],
  ["best", { result: "loss", ranks: [3, 1, 2, 4] }, "Place 3 of 4"],
  ["person", { result: "win" }, "Player 1 won"],
  ["person", { result: "loss" }, "Player 2 won"],
  ["person", { result: "draw" }, "Draw"],
  ["person", { result: "loss", ranks: [2, 3, 1] }, "Player 3 won"],
  ["person", { result: "loss", ranks: [3, 1, 1] }, "Draw"],
  [null, { result: "draw", reason: "resigned" }, "Gave up"],
  [null, { result: "draw", reason: "wall" }, "Game over"],
  [null, { result: "draw", challenge: { verdict: "beaten" } }, "Challenge beaten"],
  [null, { result: "win", challenge: { verdict: "short" } }, "Challenge not beaten"],
])("against %s, %o reads %s", (opponent, match, words) => {
  expect(describeResult(match, { text, opponent })).toBe(words);
});

test("a game may have its own words for a win", () => {
  const wording = { text, opponent: null, wins: snakeTexts.en.wins };
  const match = { result: "win", score: 97, counts: true };
  expect(describeResult(match, wording)).toBe("Board filled");
  expect(countsOf(statisticsOf([match], "higher"), wording)).toEqual({ "Full boards": 1 });
});

test("between people, each player has a count", () => {
  const matches = [
    { result: "win", ranks: [1, 2, 3], counts: true },
    { result: "loss", ranks: [2, 3, 1], counts: true },
    { result: "loss", ranks: [3, 2, 1], counts: true },
  ];
  expect(countsOf(statisticsOf(matches, null), { text, opponent: "person" })).toEqual({
    "Player 1": 1,
    "Player 2": 0,
    "Player 3": 2,
  });
});
