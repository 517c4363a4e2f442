import { expect, test } from "vitest";
import { historyMessages } from "../../../messages/history.ts";
import { describeResult, tallyLabels } from "./wording.ts";

test.each([
  ["3x3/3/best", "loss", "line", "Lost"],
  ["3x3/3/person", "loss", "line", "Player 2 won"],
  ["3x3/3/person", "draw", "draw", "Draw"],
  ["duel/small/touching/single/person", "win", "sunk", "Player 1 won"],
  ["walls 10x10 3", "win", "filled", "Board filled"],
])("in %s, a %s by %s reads %s", (category, result, reason, words) => {
  expect(describeResult({ category, result, reason }, historyMessages.en)).toBe(words);
});

test("two people's tallies are headed by the players", () => {
  expect(tallyLabels({ category: "3x3/3/person" }, historyMessages.en)).toEqual({
    wins: "Player 1",
    losses: "Player 2",
  });
});
