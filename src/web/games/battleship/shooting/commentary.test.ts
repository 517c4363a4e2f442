import { expect, test } from "vitest";
import { battleship, startMatch } from "../../../../index.ts";
import { battleshipMessages } from "../../../../messages/games/battleship/play.ts";
import { describeEnd, latestSentence, turnSentence } from "./commentary.ts";

const text = battleshipMessages.en;
const AGAINST_BOT = { enemy: "Bot" };

/** Both fleets lie alike. */
function duel(shots, extraShot = false) {
  const match = startMatch(battleship, { mode: "duel", extraShot }, 1);
  for (const move of ["A0h B0h C0h", "A0h B0h C0h", ...shots]) match.play(move);
  return match;
}

test.each([
  [[], false, "Your turn."],
  [["A0"], false, "A0: a hit! Bot's turn."],
  [["A0", "J9"], false, "J9: the enemy missed. Your turn."],
  [["A0"], true, "A0: a hit! Fire again!"],
  [["A0", "J9"], true, "J9: water. Bot's turn."],
  [["J9", "B1"], true, "B1: your Carrier is hit! Bot's turn."],
  [["J9", "A0", "A1"], true, "A1: your Boat is sunk! Bot's turn."],
  [["J9", "A0", "J8"], true, "J8: the enemy missed. Your turn."],
])("after %j, with extra shots %s: %s", (shots, extraShot, expected) => {
  const view = duel(shots, extraShot).view(0);
  const said = `${latestSentence(view, text)} ${turnSentence(view, AGAINST_BOT, text)}`;
  expect(said.trim()).toBe(expected);
});

test("an ending is told from each side", () => {
  const match = duel(["J9", "A0", "A1", "B0", "B1", "B2", "C0", "C1", "C2", "C3"], true);
  expect(describeEnd(match.view(0), AGAINST_BOT, undefined, text)).toEqual({
    mood: "loss",
    title: "Your fleet was sunk",
    detail: "3 ships got away. 1 shot, 0% on target.",
  });
  expect(describeEnd(match.view(1), { own: "Ana", enemy: "Rui" }, 40, text)).toEqual({
    mood: "win",
    title: "Ana won!",
    detail: "9 shots, 100% on target. The Admiral bot sinks this fleet in 40 shots.",
  });
});

test("giving up before a shot names who did, and claims no accuracy", () => {
  const match = duel(["resign"]);
  expect(describeEnd(match.view(0), AGAINST_BOT, undefined, text)).toMatchObject({
    title: "You gave up",
    detail: "Not a shot was fired.",
  });
  expect(describeEnd(match.view(1), { enemy: "Ana" }, undefined, text).title).toBe("Ana gave up");
});
