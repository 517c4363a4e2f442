import { expect, test } from "vitest";
import { firstFall, leapFrom } from "../../../games/caper/flight.ts";
import { sketch } from "../../../games/caper/levels.testing.ts";
import { BoardAnimation } from "./animation.ts";
import { EVENT_SOUNDS, soundOf } from "./sounds.ts";

const FRAME = 1 / 60;

function sceneOf(...rows) {
  const animation = new BoardAnimation(firstFall(sketch("", "", "", ...rows)));
  animation.skip();
  return animation;
}

function leap(animation, angle, power) {
  animation.show(leapFrom(animation.playback.arrival, { angle, power }), null);
}

/** Gives the events on the way. */
function settle(animation) {
  const events = Array.from({ length: 600 }, () => animation.advance(FRAME)).flat();
  expect(animation.moving).toBe(false);
  return events;
}

test("strands hold the Traço to glue, stretch after it, and snap", () => {
  const animation = sceneOf("5", "5T", "11111111");
  expect(animation.strands).toBeNull();

  leap(animation, -30, 8);
  settle(animation);
  const { anchor } = animation.strands;
  expect(anchor.x).toBe(40);

  leap(animation, 45, 12);
  animation.advance(3 * FRAME);
  expect(animation.strands.anchor).toEqual(anchor);
  animation.advance(20 * FRAME);
  expect(animation.playback.inFlight).toBe(true);
  expect(animation.strands).toBeNull();
});

test("many doors open with one sound", () => {
  const animation = sceneOf(" 8 999", " T", "111");
  leap(animation, 0, 8);
  expect(settle(animation).filter(({ kind }) => kind === "opened")).toHaveLength(1);
});

test("a landing sounds like the block underfoot", () => {
  const sounds = [..."12349"].map((code) => {
    const { flight, blocks } = firstFall(sketch("T", "", code));
    return soundOf(flight.events.at(-1), blocks);
  });
  expect(sounds[0]).toBe(EVENT_SOUNDS.landed);
  expect(new Set(sounds).size).toBe(sounds.length);
});
