import { expect, test } from "vitest";
import { resolveTurn } from "../../../../games/snake-battle/turn.ts";
import {
  fateIn,
  MEETING_MOVES,
  meeting,
  SHUT_IN_SEEDS,
  territoryOf,
  turnsOfMatch,
} from "./positions.ts";

test.each([
  ["shorter", "loses"],
  ["equal", "draws"],
  ["longer", "wins"],
])("as the lesson says, only a step down avoids the meeting: %s", (length, fate) => {
  const [own, rival] = MEETING_MOVES;
  const rows = own.map((move) => [
    move,
    ...rival.map((answer) => fateIn(resolveTurn(meeting(length), [move, answer]))),
  ]);

  expect(rows).toEqual([
    ["U", fate, "goesOn", "goesOn"],
    ["R", "goesOn", fate, "goesOn"],
    ["D", "goesOn", "goesOn", "goesOn"],
  ]);
});

test.each([2, 4])("in the match of %i, the runner-up loses its territory first", (players) => {
  const turns = turnsOfMatch(players, SHUT_IN_SEEDS[players]);
  const loser = turns.at(-1).snakes.findIndex(({ exit }) => exit?.turn === turns.length - 2);

  for (const board of turns.slice(-5, -1)) expect(territoryOf(board).cells[loser]).toBeLessThan(8);
});
