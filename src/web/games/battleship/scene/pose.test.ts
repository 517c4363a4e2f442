import fc from "fast-check";
import { Vector2, Vector3 } from "three";
import { expect, test } from "vitest";
import { CELLS, squareOf } from "../../../../games/battleship/sea.ts";
import { LABELS } from "../chart.ts";
import { centreOf } from "./layout.ts";
import { Lens } from "./lens.ts";
import { homePose, MOST_TILT, tipped, towardsViewer, turned, zoomed } from "./pose.ts";
import { Viewpoint } from "./viewpoint.ts";

const SQUARES = CELLS.map(squareOf);
/** CSS pixels, in the smallest type that a label takes. */
const CAPITAL_HEIGHT = 8.5;
const angles = fc.integer({ min: -180, max: 180 }).map((degrees) => (degrees * Math.PI) / 180);
const poses = fc
  .array(fc.tuple(fc.constantFrom("x", "y", "z", "tip"), angles))
  .map((turns) =>
    turns.reduce(
      (pose, [axis, angle]) => (axis === "tip" ? tipped(pose, angle) : turned(pose, axis, angle)),
      homePose(2),
    ),
  );
const sizes = fc.constantFrom([344, 400], [480, 290], [960, 630]);

function lensOn(pose, [width, height]) {
  const lens = new Lens();
  lens.size.set(width, height);
  lens.frame(pose);
  return lens;
}

test("however the board is turned, it is seen from above and all of it is in the picture", () => {
  const property = fc.property(poses, sizes, (pose, [width, height]) => {
    const lens = lensOn(pose, [width, height]);
    const inside = ({ x, y }) => x > 0 && x < width && y > 0 && y < height;

    expect(towardsViewer(pose).angleTo(new Vector3(0, 1, 0))).toBeLessThan(MOST_TILT + 1e-6);
    expect(SQUARES.every((square) => inside(lens.toScreen(centreOf(square))))).toBe(true);
  });
  fc.assert(property);
});

test("at any angle the labels are in the picture, off the water and apart", () => {
  const property = fc.property(poses, sizes, (pose, [width, height]) => {
    const lens = lensOn(pose, [width, height]);
    const places = LABELS.map((label) => lens.placeOf(label));
    const margins = places.flatMap(({ x, y }) => [x, y, width - x, height - y]);
    const gaps = places.flatMap((place, index) =>
      places.slice(0, index).map((other) => other.distanceTo(place)),
    );

    expect(Math.min(...margins)).toBeGreaterThan(5);
    expect(Math.min(...gaps)).toBeGreaterThan(CAPITAL_HEIGHT);
    expect(places.filter((place) => lens.squareAt(place))).toEqual([]);
  });
  fc.assert(property);
});

test("an upright phone sees the board at a slant, with cells of at least 24 px", () => {
  const pose = homePose(344 / 400);
  const lens = lensOn(pose, [344, 400]);

  expect(towardsViewer(pose).y).toBeLessThan(Math.cos(Math.PI / 6));
  expect(Math.min(...SQUARES.map((square) => lens.cellWidth(square)))).toBeGreaterThan(24);
});

test("every press of x, y or z turns the board about that axis, even at the limit of tilt", () => {
  const presses = fc.array(fc.constantFrom("x", "y", "z"), { minLength: 30, maxLength: 60 });
  const property = fc.property(presses, (axes) => {
    const lens = lensOn(homePose(2), [960, 630]);
    const viewpoint = new Viewpoint(lens, { stop() {}, redraw() {} }, () => {});
    viewpoint.glides = false;
    viewpoint.refit();

    for (const axis of axes) {
      const before = lens.camera.quaternion.clone();
      viewpoint.turn(axis, 1);
      const turn = lens.camera.quaternion.clone().multiply(before.invert());
      expect(2 * Math.asin(Math.abs(turn[axis]))).toBeGreaterThan((12 * Math.PI) / 180);
    }
  });
  fc.assert(property);
});

test("a point near a cell's corner picks that cell at any angle and zoom", () => {
  const property = fc.property(poses, sizes, fc.nat(3), (pose, size, zoom) => {
    const lens = lensOn(zoomed(pose, zoom, new Vector2(0.3, -0.6)), size);
    const picked = SQUARES.map(({ row, column }) =>
      lens.squareAt(lens.toScreen(centreOf({ row: row + 0.48, column: column - 0.48 }))),
    );
    expect(picked).toEqual(SQUARES);
    expect(lens.squareAt(lens.toScreen(centreOf({ row: 4, column: 9.52 })))).toBeNull();
  });
  fc.assert(property);
});

test("zooming in keeps the cell under the pointer where it is", () => {
  const before = lensOn(homePose(2), [960, 630]);
  const point = centreOf({ row: 2, column: 7 });
  const pointer = before.toScreen(point);
  const after = lensOn(zoomed(homePose(2), 2, before.fromScreen(pointer)), [960, 630]);

  expect(after.toScreen(point).distanceTo(pointer)).toBeLessThan(0.01);
  expect(after.cellWidth({ row: 2, column: 7 })).toBeCloseTo(
    2 * before.cellWidth({ row: 2, column: 7 }),
  );
});

test("an arrow moves the aim its own way on the screen, and the four reach every neighbour", () => {
  const property = fc.property(poses, (pose) => {
    const lens = lensOn(pose, [960, 630]);
    const steps = [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ].map(([right, down]) => {
      const { row, column } = lens.stepTowards(right, down);
      const moved = lens.toScreen(new Vector3(column, 0, row)).sub(lens.toScreen(new Vector3()));
      expect(moved.dot(new Vector2(right, down))).toBeGreaterThan(0);
      return `${row},${column}`;
    });
    expect(new Set(steps).size).toBe(4);
  });
  fc.assert(property);
});
