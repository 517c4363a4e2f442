/** Mouse, pen and fingers on the sheet: one draws, and two zoom and pan. */

import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isOnSheet } from "../../../../games/caper/level.ts";
import { zoomOfWheel } from "../../../kit/input/wheel.ts";
import type { Point } from "../paint/pen.ts";
import type { Camera } from "./camera.ts";
import type { Hand } from "./hand.ts";

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** The button that a pen reports when its eraser end touches. */
const PEN_ERASER = 5;

function middleOf([one, other = one]: readonly Point[]): Point {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}

function spreadOf([one, other = one]: readonly Point[]): number {
  return Math.max(Math.hypot(one.x - other.x, one.y - other.y), 1);
}

/** True while the view is being moved. */
export function useGestures(
  ref: RefObject<HTMLElement | null>,
  hand: Hand,
  camera: Camera,
): boolean {
  const panning = useSignal(false);

  useLayoutEffect(() => {
    if (!ref.current) return;
    const element = ref.current;
    const pointers = new Map<number, Point>();

    function pointOf({ clientX, clientY }: MouseEvent): Point {
      const { left, top } = element.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    }

    function onDown(event: PointerEvent): void {
      const { button, pointerId } = event;
      const spot = camera.spotAt(pointOf(event));
      element.setPointerCapture(pointerId);
      pointers.set(pointerId, pointOf(event));
      hand.cancel();

      const wantsToPan = button === MIDDLE_BUTTON || hand.tool.value === "pan";
      panning.value = wantsToPan || pointers.size > 1 || !isOnSheet(spot.column, spot.row);
      if (panning.value) return;

      if (button === RIGHT_BUTTON || button === PEN_ERASER) hand.beginErasing(spot);
      else hand.begin(spot);
    }

    function onMove(event: PointerEvent): void {
      const before = [...pointers.values()];
      if (pointers.has(event.pointerId)) pointers.set(event.pointerId, pointOf(event));
      else if (pointers.size > 0) return;

      if (panning.value) {
        const after = [...pointers.values()];
        camera.move(middleOf(before), middleOf(after), spreadOf(after) / spreadOf(before));
        return;
      }
      // A busy page gets one event for many places, and a curve would become a straight line.
      for (const place of [...(event.getCoalescedEvents?.() ?? []), event]) {
        hand.moveTo(camera.spotAt(pointOf(place)));
      }
    }

    function onEnd(event: PointerEvent): void {
      if (!pointers.delete(event.pointerId)) return;
      if (event.type === "pointerup") hand.finish();
      else hand.cancel();
      if (pointers.size === 0) panning.value = false;
    }

    function onWheel(event: WheelEvent): void {
      event.preventDefault();
      camera.move(pointOf(event), pointOf(event), zoomOfWheel(event));
    }

    const stopped = new AbortController();
    const options = { signal: stopped.signal, passive: false };
    element.addEventListener("pointerdown", onDown, options);
    element.addEventListener("pointermove", onMove, options);
    element.addEventListener("pointerup", onEnd, options);
    element.addEventListener("pointercancel", onEnd, options);
    element.addEventListener("wheel", onWheel, options);
    element.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    return () => stopped.abort();
  }, [ref, hand, camera, panning]);

  return panning.value;
}
