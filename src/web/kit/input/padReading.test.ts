import { expect, test } from "vitest";
import { actionsOf } from "./padReading.ts";

function pad(id, mapping, axes, ...pressed) {
  const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: pressed.includes(at) }));
  return { id, index: 0, mapping, axes, buttons };
}

test("a standard pad has a D-pad and a stick", () => {
  expect(actionsOf(pad("known", "standard", [0.9, 0.2], 0, 12))).toEqual([
    "primary",
    "up",
    "right",
  ]);
});

test("on another pad, buttons 12 to 15 are not taken for a D-pad", () => {
  expect(actionsOf(pad("cheap", "", [0, 0], 0, 9, 12, 15))).toEqual(["primary", "start"]);
});

test("another pad's axes steer only once they have been at rest", () => {
  const readings = [-1, -1, 0, -1].map((y) => actionsOf(pad("unknown", "", [0, y])));
  expect(readings).toEqual([[], [], [], ["up"]]);
});
