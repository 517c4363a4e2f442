import { expect, test } from "vitest";
import { zoomOfWheel } from "./pinch.ts";

test("a notch zooms alike whether it is counted in pixels or in lines", () => {
  const inPixels = zoomOfWheel({ deltaY: -100, deltaMode: 0 });
  expect(inPixels).toBeGreaterThan(1.1);
  expect(zoomOfWheel({ deltaY: -3, deltaMode: 1 })).toBeCloseTo(inPixels, 1);
});
