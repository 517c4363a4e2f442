import { expect, test } from "vitest";
import { Match } from "../../../core/match.ts";
import { Timeline } from "../../../core/timeline.ts";
import { snakeBattle } from "../../../games/snake-battle/game.ts";
import { describeMove, describeResult } from "../../narration.ts";
import { snakeBattleTexts } from "./texts.ts";

test("a turn's caption has its moves, unless a snake went out", () => {
  const match = new Match(snakeBattle, { players: 3 }, 1);
  match.meta = { seating: ["person", "easy", "easy"] };
  for (const move of "U U U L resign D".split(" ")) match.play(move);

  const timeline = new Timeline(match);
  expect([1, 2].map((step) => describeMove(timeline.at(step), match, "en"))).toEqual([
    "Noodle: up · Pickle: up · Waffle: up",
    "Pickle left the match · Waffle bit itself",
  ]);
  expect(describeResult(match, "en")).toBe(
    "1. Noodle (Player) · 2. Waffle (Easy bot) · 3. Pickle (Easy bot)",
  );
});

test("a collision names the other snake, and a meeting of heads tells both lengths", () => {
  const snakes = [
    { body: [], out: "head", exit: { turn: 8, length: 4, by: 1 } },
    { body: [1, 2, 3, 4, 5], out: null, exit: null },
    { body: [], out: "body", exit: { turn: 8, length: 3, by: 1 } },
    { body: [], out: "hunger", exit: { turn: 7, length: 3, by: null } },
  ];
  expect(snakeBattleTexts.en.describeEvents({ turn: 9, snakes })).toBe(
    "Noodle met Pickle head-on (4 against 5) · Waffle ran into Pickle",
  );
});
