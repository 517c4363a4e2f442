import { expect, test } from "vitest";
import { createBot, snake, startMatch } from "../../../index.ts";
import { Spine } from "./spine.ts";

test("nothing jumps from one step to the next, at a corner, an apple or a joined edge", () => {
  const side = 6;
  const match = startMatch(snake, { width: side, height: side, mode: "wrap" }, 3);
  const bot = createBot(snake, "random", 3);

  while (match.view().score < 5) {
    const ended = new Spine(match.view(), 1);
    match.play(bot(match.view()));
    const begun = new Spine(match.view(), 0);

    expect(begun.length).toBe(ended.length);
    for (let distance = 0; distance <= ended.length; distance += 0.25) {
      for (const axis of ["x", "y"]) {
        const boards = (begun.at(distance)[axis] - ended.at(distance)[axis]) / side;
        expect(boards).toBeCloseTo(Math.round(boards));
      }
    }
  }
});

test("halfway through a step the head is between two cells, and a corner is cut", () => {
  const match = startMatch(snake, {}, 0);
  match.play("U");
  const spine = new Spine(match.view(), 0.5);

  expect(spine.at(0)).toEqual({ x: 5.5, y: 10 });
  expect(spine.at(0.5)).toEqual({ x: 5.375, y: 10.375 });
});
