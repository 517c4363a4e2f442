/** Drags and swipes, by mouse, pen or finger. */

import { useRef } from "preact/hooks";
import { useInterruption } from "../attention.ts";
import { device } from "./controls.ts";
import { isControl, openDialog } from "./focus.ts";
import { useWindowEvents } from "./useWindowEvents.ts";

/** A target smaller than this, in CSS pixels, is aimed at with one touch and confirmed with another. */
export const FINGER_SIZE = 44;

/** In CSS pixels from the window's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface DragHandlers {
  onStart?(at: Point): void;
  onMove?(at: Point, from: Point): void;
  onEnd?(at: Point, from: Point): void;
  /** The system took the touch, or play was interrupted. The drag must have no effect. */
  onCancel?(): void;
}

export function listenToPointers(): void {
  const note = (event: PointerEvent): void => {
    device.value = event.pointerType === "mouse" ? "mouse" : "touch";
  };
  addEventListener("pointerdown", note, true);
}

export function pointOf(event: PointerEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

/** Follows one pointer that goes down anywhere on the screen but on a button. */
export function useDrag(handlers: DragHandlers): void {
  const drag = useRef<{ pointer: number; from: Point } | null>(null);

  function cancel(): void {
    if (!drag.current) return;
    drag.current = null;
    handlers.onCancel?.();
  }
  useInterruption(cancel);

  useWindowEvents(["pointerdown"], (event) => {
    // A second finger, or another mouse button, cancels the drag.
    cancel();
    if (!event.isPrimary || event.button !== 0 || isControl(event.target) || openDialog()) return;
    drag.current = { pointer: event.pointerId, from: pointOf(event) };
    handlers.onStart?.(pointOf(event));
  });

  useWindowEvents(["pointermove", "pointerup", "pointercancel"], (event) => {
    if (event.pointerId !== drag.current?.pointer) return;
    const { from } = drag.current;
    if (event.type === "pointermove") {
      handlers.onMove?.(pointOf(event), from);
    } else if (event.type === "pointerup") {
      drag.current = null;
      handlers.onEnd?.(pointOf(event), from);
    } else {
      cancel();
    }
  });
}
