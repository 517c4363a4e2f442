import fc from "fast-check";
import { expect, test } from "vitest";
import { CODES } from "../../../../games/caper/blocks.ts";
import { randomLevels, sketch } from "../../../../games/caper/levels.testing.ts";
import { formatMap, parseMap } from "../../../../games/caper/map.ts";
import { beginStroke, extendStroke } from "./strokes.ts";

function draw(level, tool, code, ...places) {
  const [first, ...rest] = places.map(([column, row]) => ({ column, row }));
  return rest.reduce(extendStroke, beginStroke(level, tool, code, first)).after;
}

test("a fast brush leaves no gaps, and paints nothing while off the sheet", () => {
  const level = draw(sketch("T"), "brush", CODES.ice, [1, 1], [5, 1], [5, -3], [8, -3], [8, 0]);
  expect(level).toEqual(sketch("T....3..3", ".33333"));
});

test("a rectangle shrinks again, and goes round the start", () => {
  const level = draw(sketch("", ".T"), "rectangle", CODES.stone, [2, 2], [9, 9], [-4, 1]);
  expect(level).toEqual(sketch("", "1T1", "111"));
});

test("a fill passes neither corners nor the sheet's edges", () => {
  const level = sketch("11.T...............1", "1.1");
  expect(draw(level, "fill", CODES.glue, [0, 0])).toEqual(sketch("55.T...............1", "5.1"));
});

test("the start stays at the last place where it could stand", () => {
  const level = draw(sketch("T.16"), "start", CODES.stone, [1, 0], [2, 0], [3, 0]);
  expect(level).toEqual(sketch(".T16"));
});

test("any stroke leaves a level that can be saved", () => {
  const tools = fc.constantFrom("brush", "rectangle", "fill", "start");
  const along = fc.integer({ min: -3, max: 22 });
  const places = fc.array(fc.tuple(along, along), { minLength: 1 });
  const property = fc.property(
    randomLevels,
    tools,
    fc.nat(9),
    places,
    (level, tool, code, path) => {
      const drawn = draw(level, tool, code, ...path);
      expect(parseMap(formatMap(drawn))).toEqual(drawn);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 150 });
});
