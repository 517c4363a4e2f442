/** Drawing with keys or a gamepad, at a cursor. */
import { useLayoutEffect } from "preact/hooks";
import { BLOCK_NAMES } from "../../../../games/caper/blocks.ts";
import { nearestCell } from "../../../../games/caper/level.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { announce } from "../../../kit/announce.ts";
import {
  type Direction,
  device,
  isDirection,
  STEPS,
  useControls,
} from "../../../kit/input/controls.ts";
import { isTextField, openDialog } from "../../../kit/input/focus.ts";
import { useUndoKeys } from "../../../kit/input/useUndoKeys.ts";
import { inLanguage } from "../../../kit/settings.ts";
import type { Camera } from "./camera.ts";
import { cellOf, spotOf } from "./strokes.ts";
import type { Tools } from "./tools.ts";

export interface Cursor {
  press(): void;
  release(): void;
}

export function useCursor(tools: Tools, camera: Camera, names: readonly string[]): Cursor {
  function press(): void {
    if (tools.stroke.value) tools.finish();
    else tools.begin(spotOf(tools.cursor.value));
  }

  /** A rectangle is either dragged with the key held, or given one corner at a time. */
  function release(): void {
    const stroke = tools.stroke.value;
    const awaitsCorner = stroke?.tool === "rectangle" && cellOf(stroke.from) === cellOf(stroke.to);
    if (awaitsCorner) announce(inLanguage(editorMessages).cornerSet);
    else tools.finish();
  }

  function step(direction: Direction): void {
    const { column, row } = spotOf(tools.cursor.value);
    const cell = nearestCell(column + STEPS[direction].x, row + STEPS[direction].y);
    tools.moveTo(spotOf(cell));
    camera.reveal(cell);
    // A focused cell is read out by itself.
    if (!document.activeElement?.closest(".cell-grid")) announce(names[cell]);
  }

  useControls({
    onPress(action, { repeat }) {
      if (isDirection(action)) step(action);
      if (repeat) return;

      if (action === "primary") press();
      if (action === "secondary" && !tools.cancel() && device.value === "gamepad") {
        tools.chooseBlock((tools.code.value + 1) % BLOCK_NAMES.length);
      }
    },
    onRelease: (action) => action === "primary" && release(),
  });

  useUndoKeys(tools);
  useLayoutEffect(() => listenToDelete(tools), [tools]);
  return { press, release };
}

/** Delete is no game's key, and so does not come through `useControls`. */
function listenToDelete(tools: Tools): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Delete" || isTextField(event.target) || openDialog()) return;
    event.preventDefault();
    tools.beginErasing(spotOf(tools.cursor.value), "brush");
    tools.finish();
  }

  addEventListener("keydown", onKeyDown);
  return () => removeEventListener("keydown", onKeyDown);
}
