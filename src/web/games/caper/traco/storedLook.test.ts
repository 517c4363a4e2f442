import "../../../kit/storage.testing.ts";
import { expect, test } from "vitest";
import { bringBackDrawing, saveDrawing, storedLook } from "./storedLook.ts";

const lineUpTo = (height) => [
  [0, 0],
  [0, height],
];

test("a drawing that swipes replaced can be brought back, and going back loses none", () => {
  for (const height of [100, 1, 2]) saveDrawing(lineUpTo(height));

  for (const height of [1, 100, 2]) {
    bringBackDrawing();
    expect(storedLook.value.drawing).toEqual(lineUpTo(height));
  }
});
