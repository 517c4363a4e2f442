import { expect, test } from "vitest";
import { StepClock } from "./clock.ts";

test.each([30, 60, 144])("a %i Hz screen gets the same steps as any other", (hertz) => {
  const clock = new StepClock();
  let steps = 0;
  for (let frame = 0; frame < hertz * 5.5; frame++) steps += clock.advance(1000 / hertz, 7);

  expect(steps).toBe(38);
  expect(clock.progress).toBeCloseTo(0.5);
});
