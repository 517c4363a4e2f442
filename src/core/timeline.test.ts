import fc from "fast-check";
import { expect, test } from "vitest";
import { loadMatch } from "../formats/loadMatch.ts";
import { battleship, createBot, snake, startMatch } from "../index.ts";
import { playOut } from "./bots.ts";
import { Match } from "./match.ts";
import { Timeline } from "./timeline.ts";
import { biddingGame } from "./toyGame.testing.ts";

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

test("simultaneous moves are one step, also when a seat resigns before or after its move", () => {
  const match = new Match({ ...biddingGame(), description: { movesAtOnce: true } }, {}, 1);
  const timeline = new Timeline(match);
  const seatsOf = (step) => timeline.at(step).moves.map(({ seat }) => seat);

  for (const seat of [3, 1, 0, 2]) match.play("1", seat);
  match.play("1", 0);
  expect([timeline.length, timeline.isMidTurn, seatsOf(2)]).toEqual([2, true, [0]]);

  match.play("resign", 0);
  match.play("resign", 1);
  while (!match.outcome) match.play("2");
  expect([timeline.length, timeline.isMidTurn]).toEqual([3, false]);
  expect([0, 1, 2, 3].map(seatsOf)).toEqual([[], [3, 1, 0, 2], [0, 0, 1, 2, 3], [2, 3]]);
  expect(timeline.at(2)).toMatchObject({
    moveCount: 9,
    views: match.seats.map(() => ({ round: 3 })),
  });
  expect([0, 4, 5, 11].map((moves) => timeline.stepOf(moves))).toEqual([0, 1, 2, 3]);
});

test("a seat that the rules put out in the middle of a turn is not waited for", () => {
  const game = biddingGame();
  const play = (state, seat, bid) =>
    game.play(bid === 9 ? game.resign(state, 3) : state, seat, bid);
  const match = new Match({ ...game, play, description: { movesAtOnce: true } }, {}, 1);
  for (const bid of ["1", "9", "1", "1", "1", "1"]) match.play(bid);

  const timeline = new Timeline(match);
  expect([timeline.length, timeline.at(1).moveCount]).toEqual([2, 3]);
});
