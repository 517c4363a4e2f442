import { expect, test } from "vitest";
import { FollowingCamera, wholePane } from "./camera.ts";
import { SHEET_WIDTH, TILE } from "./paint/pen.ts";

const PHONE = { width: 374, height: 560 };
const FRAME = 1 / 60;
const AT_REST = {
  tracoAt: 400,
  inFlight: false,
  angle: 0,
  alsoShow: [],
  wantsWhole: false,
  calm: false,
};

function shows({ left, width, scale }, place) {
  return left <= place && place <= left + width / scale + 1e-6;
}

/** Every pane until the camera comes to rest. */
function settle(camera, changes) {
  const panes = [];
  do panes.push(camera.advance(FRAME, PHONE, { ...AT_REST, ...changes }));
  while (camera.moving && panes.length < 600);
  expect(camera.moving).toBe(false);
  return panes;
}

test("a level opens whole, then fills the height, and is whole again on request", () => {
  const camera = new FollowingCamera();
  const panes = settle(camera);
  expect(panes[0]).toEqual(wholePane(PHONE));
  expect(panes.at(-1).height).toBeGreaterThan(0.99 * PHONE.height);
  expect(settle(camera, { wantsWhole: true }).at(-1)).toEqual(wholePane(PHONE));
});

test.each([-1, 1])("aiming to side %d shows where the longest leap lands", (side) => {
  const pane = settle(new FollowingCamera(), { angle: 45 * side }).at(-1);
  expect(shows(pane, 400)).toBe(true);
  expect(shows(pane, 400 + side * 6.5 * TILE)).toBe(true);
});

test.each([620, 790])("a hint that ends at %d is in view with the Traço", (end) => {
  const pane = settle(new FollowingCamera(), { tracoAt: 350, alsoShow: [end] }).at(-1);
  expect([shows(pane, 350), shows(pane, end)]).toEqual([true, true]);
});

test.each([false, true])("the fastest flight stays in view (calm: %s)", (calm) => {
  const camera = new FollowingCamera();
  settle(camera, { tracoAt: 0, angle: -60, calm });
  for (let tracoAt = 0; tracoAt <= SHEET_WIDTH; tracoAt += 26) {
    const flying = { ...AT_REST, tracoAt, inFlight: true, angle: null, calm };
    expect(shows(camera.advance(FRAME, PHONE, flying), tracoAt)).toBe(true);
  }
});

test("with less motion the camera only cuts, and waits through a leap", () => {
  const camera = new FollowingCamera();
  expect(new Set(settle(camera, { calm: true }).map(({ scale }) => scale)).size).toBe(2);

  const [aimed] = settle(camera, { calm: true, angle: 45 });
  const flying = { ...AT_REST, tracoAt: 600, inFlight: true, angle: null, calm: true };
  expect(camera.advance(FRAME, PHONE, flying)).toEqual(aimed);
});
