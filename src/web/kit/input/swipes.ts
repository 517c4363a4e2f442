/** Swipes by several fingers at once. */
import { useRef, useState } from "preact/hooks";
import type { Direction } from "../../../core/grid.ts";
import { useInterruption } from "../attention.ts";
import { isControl, openDialog } from "./focus.ts";
import { Swipe } from "./gestures.ts";
import { type Point, pointOf } from "./pointer.ts";
import { useWindowEvents } from "./useWindowEvents.ts";

/** `onStart` and `onEnd` are not called for a finger that lands on a button. */
export interface SwipeHandlers {
  onStart(at: Point): void;
  /** `from` is where that finger landed. */
  onTurn(turn: Direction, from: Point): void;
  /** Not called for a touch that was cancelled or interrupted. */
  onEnd(): void;
}

interface Finger {
  readonly swipe: Swipe;
  readonly from: Point;
  readonly isOnButton: boolean;
  hasTurned: boolean;
}

/** A click comes at most this long after the finger that made it has lifted. */
const CLICK_DELAY_MS = 400;

/** Follows every finger on the screen, and a mouse off the buttons. A swipe presses no button. */
export function useSwipes(handlers: SwipeHandlers): void {
  const [fingers] = useState(() => new Map<number, Finger>());
  const ignoresClicksUntil = useRef(0);
  useInterruption(() => fingers.clear());

  useWindowEvents(["pointerdown"], (event) => {
    ignoresClicksUntil.current = 0;
    const isOnButton = isControl(event.target);
    if (event.button !== 0 || openDialog() || (isOnButton && event.pointerType === "mouse")) return;

    const from = pointOf(event);
    fingers.set(event.pointerId, { swipe: new Swipe(from), from, isOnButton, hasTurned: false });
    if (!isOnButton) handlers.onStart(from);
  });

  useWindowEvents(["pointermove"], (event) => {
    const finger = fingers.get(event.pointerId);
    const turn = finger?.swipe.moveTo(pointOf(event));
    if (!finger || !turn) return;
    finger.hasTurned = true;
    handlers.onTurn(turn, finger.from);
  });

  useWindowEvents(["pointerup", "pointercancel"], (event) => {
    const finger = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    if (!finger || event.type === "pointercancel") return;

    if (!finger.isOnButton) handlers.onEnd();
    else if (finger.hasTurned) ignoresClicksUntil.current = event.timeStamp + CLICK_DELAY_MS;
  });

  function ignoreClickOfSwipe(event: MouseEvent): void {
    if (event.timeStamp >= ignoresClicksUntil.current) return;
    event.preventDefault();
    event.stopPropagation();
  }
  useWindowEvents(["click"], ignoreClickOfSwipe, { capture: true });
}
