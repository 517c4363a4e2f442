/** Mouse, pen and fingers on the sheet: one draws, and two zoom and pan. */

import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isOnSheet } from "../../../../games/caper/level.ts";
import { pointIn, watchPinches } from "../../../kit/input/pinch.ts";
import type { Camera } from "./camera.ts";
import type { Tools } from "./tools.ts";

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** The button that a pen reports when its eraser end touches. */
const PEN_ERASER = 5;

/** True while the view is being moved. */
export function useGestures(
  ref: RefObject<HTMLElement | null>,
  tools: Tools,
  camera: Camera,
): boolean {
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
