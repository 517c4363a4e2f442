import { expect, test } from "vitest";
import { firstFall, leapFrom } from "../../../games/caper/flight.ts";
import { sketch } from "../../../games/caper/levels.testing.ts";
import { FlightPlayback } from "./flightPlayback.ts";

const before = firstFall(sketch("", "8", "7.9", "", "T", "2", "1"));
const after = leapFrom(before, { angle: 0, power: 16 });

test("blocks stay until the tick that removes them", () => {
  const playback = new FlightPlayback(after);
  expect(playback.blocks).toEqual(before.blocks);

  expect(playback.advance(0).map(({ kind }) => kind)).toEqual(["leapt", "crumbled"]);
  expect(playback.blocks).toEqual(sketch("", "8", "7.9", "", "T", "", "1").blocks);

  playback.advance(Number.POSITIVE_INFINITY);
  expect(playback.blocks).toEqual(sketch("", "", "", "", "T", "", "1").blocks);
});

test.each([30, 60, 144])("a flight goes at the same speed at %i frames a second", (rate) => {
  const playback = new FlightPlayback(after);
  for (let frame = 0; frame < rate / 2; frame++) playback.advance(1 / rate);
  expect(playback.feet.y / 40).toBeCloseTo(after.flight.path[30].y / 4096);
});
