import { expect, test } from "vitest";
import { battleship, startMatch, tictactoe } from "../index.ts";
import { replayMessages } from "./replay.ts";
import { namesOf, seatingToPlayOn } from "./seating.ts";

function matchWith(meta) {
  const match = startMatch(tictactoe);
  match.play("A1");
  match.meta = meta;
  return match;
}

test.each([
  [{}, ["Player 1", "Player 2"]],
  [{ opponent: "best", seat: 1 }, ["Master bot", "Player"]],
  [{ opponent: "person", seat: 1 }, ["Player 2", "Player 1"]],
  [{ opponent: "constructor", seat: "0", players: "ab" }, ["Player 1", "Player 2"]],
  [{ players: [" Conceição ", { name: "?" }] }, ["Conceição", "Player 2"]],
  [{ players: ["", "x".repeat(99)] }, ["Player 1", `${"x".repeat(23)}…`]],
])("meta %j names %j", (meta, names) => {
  expect(namesOf(matchWith(meta), replayMessages.en)).toEqual(names);
});

test("a bot of Batalha Naval keeps the rank that it has in the game", () => {
  const match = startMatch(battleship, { mode: "duel" });
  match.meta = { opponent: "best", seat: 0 };
  expect(namesOf(match, replayMessages.en)).toEqual(["Player", "Admiral bot"]);
});

test("playing on keeps a known opponent and nothing else, or gives the player the next move", () => {
  const known = matchWith({ opponent: "easy", seat: 0, id: "a", date: "2026-01-01" });
  expect(seatingToPlayOn(known)).toEqual({ opponent: "easy", seat: 0 });
  expect(seatingToPlayOn(matchWith({ opponent: 7 }))).toEqual({ opponent: "medium", seat: 1 });
});
