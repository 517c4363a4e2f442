import { expect, test } from "vitest";
import { pilots } from "../../../../games/snake/bots/pilots.ts";
import { Tracer } from "./trace.ts";

test("every step of a whole game leaves the list where the rules have the snake", () => {
  const tracer = new Tracer();
  const pilot = pilots.best();
  while (!tracer.rest.view.outcome) {
    const before = tracer.rest.view;
    const snapshots = tracer.step(pilot.steer(before));
    const [headDone, { beads, view }] = snapshots.slice(-2);

    expect(snapshots).toHaveLength(2 * before.body.length + 1);
    expect(beads.map(({ cell }) => cell)).toEqual(view.body);
    expect(headDone.beads).toEqual(beads);
  }
  expect(tracer.rest.view.outcome.reason).toBe("filled");
});
