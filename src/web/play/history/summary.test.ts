import { expect, test } from "vitest";
import { Match } from "../../../core/match.ts";
import { snakeBattle } from "../../../games/snake-battle/game.ts";
import { summaryOf } from "./summary.ts";

test("moves that are made at the same time count as one, as in the replay", () => {
  const match = new Match(snakeBattle, { players: 2 }, 1);
  match.meta = { id: "a", date: "2026-01-01T00:00:00.000Z", category: "", playerSeat: 0 };
  // In its second turn, each snake turns back into its own neck.
  for (const move of ["U", "U", "D", "D"]) match.play(move);

  expect(summaryOf(match)).toMatchObject({ result: "draw", moves: 2 });
});
