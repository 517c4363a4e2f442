/** Swipes by several fingers at once. */
import { useState } from "preact/hooks";
import type { Direction } from "../../../core/grid.ts";
import { useInterruption } from "../attention.ts";
import { isControl, openDialog } from "./focus.ts";
import { Swipe } from "./gestures.ts";
import { type Point, pointOf } from "./pointer.ts";
import { useWindowEvents } from "./useWindowEvents.ts";

export interface SwipeHandlers {
  onStart(): void;
  /** `from` is where that finger landed. */
  onTurn(turn: Direction, from: Point): void;
  /** Not called for a touch that was cancelled or interrupted. */
  onEnd(): void;
}

/** Follows every pointer that goes down anywhere on the screen but on a button. */
export function useSwipes(handlers: SwipeHandlers): void {
  const [fingers] = useState(() => new Map<number, { swipe: Swipe; from: Point }>());
  useInterruption(() => fingers.clear());

  useWindowEvents(["pointerdown"], (event) => {
    if (event.button !== 0 || isControl(event.target) || openDialog()) return;
    const from = pointOf(event);
    fingers.set(event.pointerId, { swipe: new Swipe(from), from });
    handlers.onStart();
  });

  useWindowEvents(["pointermove"], (event) => {
    const finger = fingers.get(event.pointerId);
    const turn = finger?.swipe.moveTo(pointOf(event));
    if (finger && turn) handlers.onTurn(turn, finger.from);
  });

  useWindowEvents(["pointerup", "pointercancel"], (event) => {
    if (fingers.delete(event.pointerId) && event.type === "pointerup") handlers.onEnd();
  });
}
