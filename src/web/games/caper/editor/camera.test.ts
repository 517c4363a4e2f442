import { expect, test } from "vitest";
import { Camera } from "./camera.ts";

const PHONE = { width: 374, height: 490 };

test("a tall room starts filled, with the start in its middle", () => {
  const camera = new Camera();
  camera.setRoom(PHONE, 9);
  expect(camera.spotAt({ x: 187, y: 2 })).toEqual({ column: 9, row: 0 });
  expect(camera.spotAt({ x: 187, y: 488 })).toEqual({ column: 9, row: 13 });
});

test("a wide room starts with the whole sheet", () => {
  const camera = new Camera();
  camera.setRoom({ width: 600, height: 480 }, 9);
  expect(camera.canZoomOut.value).toBe(false);
});

test("whoever has zoomed out keeps the whole sheet when the room is measured again", () => {
  const camera = new Camera();
  camera.setRoom(PHONE, 9);
  camera.zoom(0.1, 0);
  camera.setRoom(PHONE, 9);
  expect(camera.canZoomOut.value).toBe(false);
});
