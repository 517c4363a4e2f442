import { expect, test } from "vitest";
import { Match } from "../../../core/match.ts";
import { loadMatch } from "../../../formats/loadMatch.ts";
import { snake } from "../../../games/snake/game.ts";
import { snakeBattle } from "../../../games/snake-battle/game.ts";
import { startMatch } from "../../../library.ts";
import { challengePlan } from "../plans.ts";
import { summaryOf } from "./summary.ts";

const FILING = { id: "a", date: "2026-01-01T00:00:00.000Z", category: "", playerSeat: 0 };

test("moves that are made at the same time count as one, as in the replay", () => {
  const match = new Match(snakeBattle, { players: 2 }, 1);
  match.meta = FILING;
  // In its second turn, each snake turns back into its own neck.
  for (const move of ["U", "U", "D", "D"]) match.play(move);

  expect(summaryOf(match)).toMatchObject({ result: "draw", moves: 2 });
});

test.each([
  [4, "beaten"],
  [5, "equalled"],
  [6, "short"],
])("five apples, against a challenge of %i, are filed as %s", (toBeat, verdict) => {
  const plan = challengePlan(snake, {
    start: startMatch(snake, { width: 8, height: 8 }, 1),
    toBeat,
  });
  const match = plan.newMatch();
  const bot = snake.bots.easy(() => 0.5);
  while (match.view().score < 5) match.play(bot(match.view()));
  match.play("resign");
  match.meta = { ...match.meta, ...FILING };

  const summary = summaryOf(loadMatch(match.save()));
  expect(summary).toMatchObject({ counts: false, challenge: { toBeat, verdict } });
});
