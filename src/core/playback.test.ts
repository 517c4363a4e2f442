import { expect, test } from "vitest";
import { loadMatch } from "../formats/loadMatch.ts";
import { startMatch, tictactoe } from "../index.ts";
import { Playback } from "./playback.ts";
import { Timeline } from "./timeline.ts";

function playbackOf(moves = ["A1", "B1", "A2", "B2", "A3"]) {
  const match = startMatch(tictactoe);
  for (const move of moves) match.play(move);
  return new Playback(new Timeline(loadMatch(match.save())), {
    speeds: [0.5, 1, 4],
    durationMs: () => 1000,
  });
}

test.each([10, 25, 100])("frames of %i ms give the same pace", (frameMs) => {
  const playback = playbackOf();
  playback.shiftSpeed(1);
  playback.play();
  for (let time = 0; time < 900; time += frameMs) playback.advance(frameMs);
  expect(playback.shown.step).toBe(3);
});

test("a pause finishes the move under way, and then asks for no more frames", () => {
  const playback = playbackOf();
  playback.play();
  playback.advance(1500);
  playback.pause();

  expect(playback.advance(250)).toBe(true);
  expect(playback.advance(5000)).toBe(false);
  expect([playback.shown.step, playback.progress]).toEqual([1, 1]);
});

test("a step is played out, and a seek is not", () => {
  const playback = playbackOf();
  playback.seek(2);
  expect([playback.shown.before, playback.moving]).toEqual([undefined, false]);

  playback.stepForward();
  playback.stepForward();
  expect(playback.shown).toMatchObject({ step: 4, before: { step: 3 } });
  expect(playback.shown.before).not.toHaveProperty("before");
  expect([playback.playing, playback.moving]).toEqual([false, true]);
});

test("it stops at the end, and plays again from the start", () => {
  const playback = playbackOf();
  playback.play();
  playback.advance(60_000);
  expect([playback.shown.step, playback.playing]).toEqual([5, false]);

  playback.toggle();
  expect([playback.shown.step, playback.playing]).toEqual([0, true]);
});

test("a recording without moves never runs", () => {
  const playback = playbackOf([]);
  playback.play();
  playback.stepForward();
  expect(playback.advance(10)).toBe(false);
});

test("the speed stops at the last notch by keys, and goes round by its button", () => {
  const playback = playbackOf();
  playback.shiftSpeed(1);
  playback.shiftSpeed(1);
  expect(playback.speed).toBe(4);
  playback.cycleSpeed();
  expect(playback.speed).toBe(0.5);
});
