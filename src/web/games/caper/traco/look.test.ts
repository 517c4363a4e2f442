import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { contrast } from "../../../kit/contrast.testing.ts";
import { THEMES } from "../../../kit/themes.ts";
import { DEFAULT_LOOK, FEATURES, INKS, lookSchema, surprise } from "./look.ts";
import { STROKE_HEIGHT, STROKE_POINTS, strokeOf, strokeSchema } from "./stroke.ts";

const SEEDED = { seed: 1 };

const line = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

test.each(Object.keys(INKS))("%s has a contrast of 3 to 1 in both themes", (ink) => {
  for (const [theme, { card }] of Object.entries(THEMES)) {
    expect(contrast(INKS[ink][theme], card)).toBeGreaterThanOrEqual(3);
  }
});

test("any scribble becomes a stroke of full height that can be stored, or nothing", () => {
  const place = fc.integer({ min: -500, max: 500 });
  const scribbles = fc.array(fc.record({ x: place, y: place }), { maxLength: 200 });
  const fits = fc.property(scribbles, (scribble) => {
    const stroke = strokeOf(scribble);
    fc.pre(stroke !== null);

    const heights = stroke.map(([, up]) => up);
    expect([Math.min(...heights), Math.max(...heights)]).toEqual([0, STROKE_HEIGHT]);
    expect(v.parse(strokeSchema, JSON.parse(JSON.stringify(stroke)))).toEqual(stroke);
  });
  fc.assert(fits, SEEDED);
});

test("a tap is no drawing, and a flat line is stood up", () => {
  expect(strokeOf(line([5, 5]))).toBeNull();
  expect(strokeOf(line([5, 5], [5, 5], [9, 8]))).toBeNull();
  expect(strokeOf(line([0, 7], [90, 7]))).toEqual(strokeOf(line([3, 400], [3, 100])));
});

test.each([
  { colour: "url(x)" },
  { drawing: [[0, 0]] },
  {
    drawing: [
      [0, 0],
      [0, 9000],
    ],
  },
  { drawing: Array(STROKE_POINTS + 1).fill([0, 0]) },
])("stored look %# is refused", (look) => {
  expect(v.safeParse(lookSchema, look).success).toBe(false);
});

test.each([0, 0.5, 0.999])("a surprise at %d changes everything, to what exists", (chance) => {
  const look = v.parse(
    lookSchema,
    surprise(DEFAULT_LOOK, () => chance),
  );
  expect(FEATURES.filter((feature) => look[feature] === DEFAULT_LOOK[feature])).toEqual([]);
  expect(look.shape).not.toBe("drawn");
});
