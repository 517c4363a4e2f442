import { expect, test } from "vitest";
import { Reel } from "../../formats/reel.ts";
import { startMatch, tictactoe } from "../../index.ts";
import { Projector } from "./projector.ts";

function projectorOf(moves = ["A1", "B1", "A2", "B2", "A3"]) {
  const match = startMatch(tictactoe);
  for (const move of moves) match.play(move);
  return new Projector(new Reel(match.save()), { speeds: [0.5, 1, 4], durationMs: () => 1000 });
}

test.each([10, 25, 100])("frames of %i ms give the same pace", (frameMs) => {
  const projector = projectorOf();
  projector.shiftSpeed(1);
  projector.play();
  for (let time = 0; time < 900; time += frameMs) projector.advance(frameMs);
  expect(projector.shown.position).toBe(3);
});

test("a pause finishes the move under way, and then asks for no more frames", () => {
  const projector = projectorOf();
  projector.play();
  projector.advance(1500);
  projector.pause();

  expect(projector.advance(250)).toBe(true);
  expect(projector.advance(5000)).toBe(false);
  expect([projector.shown.position, projector.progress]).toEqual([1, 1]);
});

test("a step is played out, and a seek is not", () => {
  const projector = projectorOf();
  projector.seek(2);
  expect([projector.shown.before, projector.moving]).toEqual([undefined, false]);

  projector.stepForward();
  projector.stepForward();
  expect(projector.shown).toMatchObject({ position: 4, before: { position: 3 } });
  expect(projector.shown.before).not.toHaveProperty("before");
  expect([projector.playing, projector.moving]).toEqual([false, true]);
});

test("it stops at the end, and plays again from the start", () => {
  const projector = projectorOf();
  projector.play();
  projector.advance(60_000);
  expect([projector.shown.position, projector.playing]).toEqual([5, false]);

  projector.toggle();
  expect([projector.shown.position, projector.playing]).toEqual([0, true]);
});

test("a recording without moves never runs", () => {
  const projector = projectorOf([]);
  projector.play();
  projector.stepForward();
  expect(projector.advance(10)).toBe(false);
});

test("the speed stops at the last notch by keys, and goes round by its button", () => {
  const projector = projectorOf();
  projector.shiftSpeed(1);
  projector.shiftSpeed(1);
  expect(projector.speed).toBe(4);
  projector.cycleSpeed();
  expect(projector.speed).toBe(0.5);
});
