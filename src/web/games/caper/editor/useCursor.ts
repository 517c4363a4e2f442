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
import type { Hand } from "./hand.ts";
import { cellOf, spotOf } from "./strokes.ts";

export interface Cursor {
  press(): void;
  release(): void;
}

export function useCursor(hand: Hand, camera: Camera, names: readonly string[]): Cursor {
  function press(): void {
    if (hand.stroke.value) hand.finish();
    else hand.begin(spotOf(hand.cursor.value));
  }

  /** A rectangle is either dragged with the key held, or given one corner at a time. */
  function release(): void {
    const stroke = hand.stroke.value;
    const awaitsCorner = stroke?.tool === "rectangle" && cellOf(stroke.from) === cellOf(stroke.to);
    if (awaitsCorner) announce(inLanguage(editorMessages).cornerSet);
    else hand.finish();
  }

  function step(direction: Direction): void {
    const { column, row } = spotOf(hand.cursor.value);
    const cell = nearestCell(column + STEPS[direction].x, row + STEPS[direction].y);
    hand.moveTo(spotOf(cell));
    camera.reveal(cell);
    // A focused cell is read out by itself.
    if (!document.activeElement?.closest(".cell-grid")) announce(names[cell]);
  }

  useControls({
    onPress(action, { repeat }) {
      if (isDirection(action)) step(action);
      if (repeat) return;

      if (action === "primary") press();
      if (action === "secondary" && !hand.cancel() && device.value === "gamepad") {
        hand.takeBlock((hand.code.value + 1) % BLOCK_NAMES.length);
      }
    },
    onRelease: (action) => action === "primary" && release(),
  });

  useUndoKeys(hand);
  useLayoutEffect(() => listenToDelete(hand), [hand]);
  return { press, release };
}

/** Delete is no game's key, and so does not come through `useControls`. */
function listenToDelete(hand: Hand): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Delete" || isTextField(event.target) || openDialog()) return;
    event.preventDefault();
    hand.beginErasing(spotOf(hand.cursor.value), "brush");
    hand.finish();
  }

  addEventListener("keydown", onKeyDown);
  return () => removeEventListener("keydown", onKeyDown);
}
