import fc from "fast-check";
import { expect, test } from "vitest";
import { loadMatch } from "../formats/loadMatch.ts";
import { battleship, createBot, snake, startMatch } from "../index.ts";
import { playOut } from "./bots.ts";
import { Timeline } from "./timeline.ts";

test("any run of seeks shows what the match showed then", () => {
  const match = startMatch(snake, { width: 12, height: 12 }, 3);
  playOut(match, [createBot(snake, "medium", 1)], 1200);
  const timeline = new Timeline(loadMatch(match.save()));

  const seeks = fc.array(fc.nat(timeline.length), { maxLength: 8 });
  fc.assert(
    fc.property(seeks, (positions) => {
      for (const position of positions) {
        expect(timeline.at(position).views).toEqual([match.at(position).view(0)]);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("a move out of the usual order keeps its seat, and seeking stops at the ends", () => {
  const match = startMatch(battleship, { mode: "duel" }, 1);
  match.play("A0h C0h E0h", 1);
  match.play("A0v A2v A4v", 0);
  match.play("resign", 1);
  const timeline = new Timeline(loadMatch(match.save()));

  expect(timeline.at(-1)).toMatchObject({ step: 0, move: null });
  expect(timeline.at(1).views.map(({ fleet }) => fleet.length)).toEqual([0, 3]);
  expect(timeline.at(9)).toMatchObject({
    step: 3,
    move: { text: "resign", seat: 1 },
    outcome: { winners: [0] },
  });
});
