import { expect, test } from "vitest";
import { battleship, startMatch } from "../../../index.ts";
import { describeEnd, describeLastShot, describeTurn } from "./sentences.ts";

const PERSON = { kind: "person", number: 1 };
const AGAINST_BOT = [PERSON, { kind: "bot", name: "easy" }];
const TWO_PEOPLE = [PERSON, { kind: "person", number: 2 }];

/** Both fleets lie alike. */
function duel(shots, extraShot = false) {
  const match = startMatch(battleship, { mode: "duel", extraShot }, 1);
  for (const move of ["A0h B0h C0h", "A0h B0h C0h", ...shots]) match.play(move);
  return match;
}

test.each([
  [[], false, "Your turn."],
  [["A0"], false, "A0: a hit! The bot is thinking…"],
  [["A0", "J9"], false, "J9: the enemy missed. Your turn."],
  [["A0"], true, "A0: a hit! Fire again!"],
  [["A0", "J9"], true, "J9: water. The bot is thinking…"],
  [["J9", "B1"], true, "B1: your Carrier is hit! The bot is thinking…"],
  [["J9", "A0", "A1"], true, "A1: your Boat is sunk! The bot is thinking…"],
  [["J9", "A0", "J8"], true, "J8: the enemy missed. Your turn."],
])("after %j, with extra shots %s: %s", (shots, extraShot, expected) => {
  const view = duel(shots, extraShot).view(0);
  const said = `${describeLastShot(view, "en")} ${describeTurn(view, AGAINST_BOT, "en")}`;
  expect(said.trim()).toBe(expected);
});

test("an ending is told from each side", () => {
  const match = duel(["J9", "A0", "A1", "B0", "B1", "B2", "C0", "C1", "C2", "C3"], true);
  expect(describeEnd(match.view(0), AGAINST_BOT, "en")).toEqual({
    mood: "loss",
    title: "Your fleet was sunk",
    detail: "3 ships got away. 1 shot, 0% on target.",
  });
  expect(describeEnd(match.view(1), TWO_PEOPLE, "en", 40)).toEqual({
    mood: "win",
    title: "Player 2 won!",
    detail: "9 shots, 100% on target. The Admiral bot sinks this fleet in 40 shots.",
  });
});

test("giving up before a shot names who did, and claims no accuracy", () => {
  const match = duel(["resign"]);
  expect(describeEnd(match.view(0), AGAINST_BOT, "en")).toMatchObject({
    title: "You gave up",
    detail: "Not a shot was fired.",
  });
  const inRoom = [{ kind: "friend", name: "Ana", hasJoined: true }, PERSON];
  expect(describeEnd(match.view(1), inRoom, "en").title).toBe("Ana gave up");
});
