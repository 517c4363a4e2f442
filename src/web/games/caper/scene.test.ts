import { expect, test } from "vitest";
import { firstFall, leapFrom } from "../../../games/caper/flight.ts";
import { sketch } from "../../../games/caper/levels.testing.ts";
import { Scene } from "./scene.ts";
import { EVENT_SOUNDS, soundOf } from "./sounds.ts";

const FRAME = 1 / 60;

function sceneOf(...rows) {
  const scene = new Scene(firstFall(sketch("", "", "", ...rows)));
  scene.skip();
  return scene;
}

function leap(scene, angle, power) {
  scene.show(leapFrom(scene.playback.arrival, { angle, power }), null);
}

/** Gives the events on the way. */
function settle(scene) {
  const events = Array.from({ length: 600 }, () => scene.advance(FRAME)).flat();
  expect(scene.moving).toBe(false);
  return events;
}

test("strands hold the Traço to glue, stretch after it, and snap", () => {
  const scene = sceneOf("5", "5T", "11111111");
  expect(scene.strands).toBeNull();

  leap(scene, -30, 8);
  settle(scene);
  const { anchor } = scene.strands;
  expect(anchor.x).toBe(40);

  leap(scene, 45, 12);
  scene.advance(3 * FRAME);
  expect(scene.strands.anchor).toEqual(anchor);
  scene.advance(20 * FRAME);
  expect(scene.playback.inFlight).toBe(true);
  expect(scene.strands).toBeNull();
});

test("many doors open with one sound", () => {
  const scene = sceneOf(" 8 999", " T", "111");
  leap(scene, 0, 8);
  expect(settle(scene).filter(({ kind }) => kind === "opened")).toHaveLength(1);
});

test("a landing sounds like the block underfoot", () => {
  const sounds = [..."12349"].map((code) => {
    const { flight, blocks } = firstFall(sketch("T", "", code));
    return soundOf(flight.events.at(-1), blocks);
  });
  expect(sounds[0]).toBe(EVENT_SOUNDS.landed);
  expect(new Set(sounds).size).toBe(sounds.length);
});
