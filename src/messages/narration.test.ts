import { expect, onTestFinished, test } from "vitest";
import { Match } from "../core/match.ts";
import { branchOff } from "../core/players.ts";
import { Timeline } from "../core/timeline.ts";
import { biddingGame, countingGame } from "../core/toyGame.testing.ts";
import { battleship, startMatch, tictactoe } from "../index.ts";
import { usualBotNames } from "./botNames.ts";
import { gameTexts } from "./games/registry.ts";
import { describeMove, describeResult, namesOf } from "./narration.ts";

function addToyTexts(id) {
  gameTexts[id] = { en: { botNames: usualBotNames.en, describeMove: ({ text }) => `+${text}` } };
  onTestFinished(() => delete gameTexts[id]);
}

function matchWith(meta) {
  const match = startMatch(tictactoe);
  match.play("A1");
  match.meta = meta;
  return match;
}

test.each([
  [{}, ["Player 1", "Player 2"]],
  [{ opponent: "best", seat: 1 }, ["Master bot", "Player"]],
  [{ players: ["best", "bot.js"], assisted: true }, ["Master bot", "bot.js"]],
  [{ players: ["best", "Ana"] }, ["best", "Ana"]],
  [{ opponent: "person", seat: 1 }, ["Player 2", "Player 1"]],
  [{ opponent: "constructor", seat: "0", players: "ab" }, ["Player 1", "Player 2"]],
  [{ players: [" Conceição ", { name: "?" }] }, ["Conceição", "Player 2"]],
  [{ players: ["", "x".repeat(99)] }, ["Player 1", `${"x".repeat(23)}…`]],
])("meta %j names %j", (meta, names) => {
  expect(namesOf(matchWith(meta), "en")).toEqual(names);
});

test("a bot of Batalha Naval keeps the rank that it has in the game", () => {
  const match = startMatch(battleship, { mode: "duel" });
  match.meta = { opponent: "best", seat: 0 };
  expect(namesOf(match, "en")).toEqual(["Player", "Admiral bot"]);
});

test("the other side of a daily puzzle is no bot", () => {
  const daily = { date: "2026-12-28", isSolved: false, count: 0, isFirst: true };
  const match = matchWith({ opponent: "best", seat: 1, daily });
  match.play("resign");
  expect(namesOf(match, "en")).toEqual(["Defence", "Player"]);
});

test("playing on keeps a known opponent and nothing else, or gives the player the next move", () => {
  const known = matchWith({ opponent: "easy", seat: 0, id: "a", date: "2026-01-01" });
  const metaOf = (match) => branchOff(match, 1).meta;
  const common = { assisted: true, givenMoves: 1 };
  expect(metaOf(known)).toEqual({ ...common, opponent: "easy", seat: 0 });
  expect(metaOf(matchWith({ opponent: 7 }))).toEqual({ ...common, opponent: "medium", seat: 1 });
});

test("a turn's caption has all its moves, and the result ranks all seats", () => {
  addToyTexts("bidding");
  const match = new Match({ ...biddingGame(), description: { movesAtOnce: true } }, {}, 1);
  match.meta = { players: ["A", "B", "C", "D"] };
  match.play("resign", 1);
  while (!match.outcome) match.play(match.toMove[0] === 2 ? "2" : "1");

  const caption = describeMove(new Timeline(match).at(1), match, "en");
  expect(caption).toBe("B: Resignation · A: +1 · C: +2 · D: +1");
  expect(describeResult(match, "en")).toBe("1. C · 2. A · 2. D · 4. B");
});

test("of three seats, the one that gave up is named", () => {
  addToyTexts("counting");
  const match = new Match(countingGame(), {}, 1);
  match.play("resign", 2);
  expect(describeResult(match, "en")).toBe("Player 3 gave up");

  match.meta.forfeited = [2];
  expect(describeResult(match, "en")).toBe("Player 3 forfeited");
});
