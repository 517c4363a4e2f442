/** Drawing on the sheet: with keys or a gamepad at a cursor, or with a pointer. */

import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BLOCK_NAMES } from "../../../../games/caper/blocks.ts";
import { isOnSheet, nearestCell } from "../../../../games/caper/level.ts";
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
import { pointIn, watchPinches } from "../../../kit/input/pinch.ts";
import { useUndoKeys } from "../../../kit/input/useUndoKeys.ts";
import { useWindowEvents } from "../../../kit/input/useWindowEvents.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { cellOf, spotOf } from "./strokes.ts";
import type { Tools } from "./tools.ts";

export interface Cursor {
  press(): void;
  release(): void;
}

export function useCursor(tools: Tools, names: readonly string[]): Cursor {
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
    tools.camera.reveal(cell);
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
  // Delete is no game's key, and so does not come through `useControls`.
  useWindowEvents(["keydown"], (event) => {
    if (event.key !== "Delete" || isTextField(event.target) || openDialog()) return;
    event.preventDefault();
    tools.beginErasing(spotOf(tools.cursor.value), "brush");
    tools.finish();
  });
  return { press, release };
}

// Mouse, pen and fingers on the sheet: one draws, and two zoom and pan.

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** The button that a pen reports when its eraser end touches. */
const PEN_ERASER = 5;

/** True while the view is being moved. */
export function useGestures(ref: RefObject<HTMLElement | null>, tools: Tools): boolean {
  const { camera } = tools;
  const panning = useSignal(false);

  useLayoutEffect(() => {
    if (!ref.current) return;
    const element = ref.current;

    function moveCursor(event: PointerEvent): void {
      // A busy page gets one event for many places, and a curve would become a straight line.
      for (const place of [...(event.getCoalescedEvents?.() ?? []), event]) {
        tools.moveTo(camera.spotAt(pointIn(element, place)));
      }
    }

    return watchPinches(element, {
      onPress(event, pressed) {
        const { button } = event;
        const spot = camera.spotAt(pointIn(element, event));
        tools.cancel();

        const wantsToPan = button === MIDDLE_BUTTON || tools.tool.value === "pan";
        panning.value = wantsToPan || pressed > 1 || !isOnSheet(spot.column, spot.row);
        if (panning.value) return true;

        if (button === RIGHT_BUTTON || button === PEN_ERASER) tools.beginErasing(spot);
        else tools.begin(spot);
        return true;
      },
      onMove(event, { from, to, factor }) {
        if (panning.value) camera.move(from, to, factor);
        else moveCursor(event);
      },
      onHover: moveCursor,
      onRelease(lifted, pressed) {
        if (lifted) tools.finish();
        else tools.cancel();
        if (pressed === 0) panning.value = false;
      },
      onWheel: ({ from, to, factor }) => camera.move(from, to, factor),
    });
  }, [ref, tools, camera, panning]);

  return panning.value;
}
