/** Swipes by several fingers at once. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { Direction } from "../../../core/grid.ts";
import { useInterruption } from "../attention.ts";
import { useLatest } from "../useLatest.ts";
import { isControl, openDialog } from "./focus.ts";
import { Swipe } from "./gestures.ts";
import { type Point, pointOf } from "./pointer.ts";

export interface SwipeHandlers {
  onStart(): void;
  /** `from` is where that finger landed. */
  onTurn(turn: Direction, from: Point): void;
  /** Not called for a touch that was cancelled or interrupted. */
  onEnd(): void;
}

/** Follows every pointer that goes down anywhere on the screen but on a button. */
export function useSwipes(handlers: SwipeHandlers): void {
  const latest = useLatest(handlers);
  const [fingers] = useState(() => new Map<number, { swipe: Swipe; from: Point }>());
  useInterruption(() => fingers.clear());

  useLayoutEffect(() => {
    function onDown(event: PointerEvent): void {
      if (event.button !== 0 || isControl(event.target) || openDialog()) return;
      const from = pointOf(event);
      fingers.set(event.pointerId, { swipe: new Swipe(from), from });
      latest.current.onStart();
    }

    function onMove(event: PointerEvent): void {
      const finger = fingers.get(event.pointerId);
      const turn = finger?.swipe.moveTo(pointOf(event));
      if (finger && turn) latest.current.onTurn(turn, finger.from);
    }

    function onUp(event: PointerEvent): void {
      if (fingers.delete(event.pointerId) && event.type === "pointerup") latest.current.onEnd();
    }

    const stopped = new AbortController();
    const { signal } = stopped;
    addEventListener("pointerdown", onDown, { signal });
    addEventListener("pointermove", onMove, { signal });
    addEventListener("pointerup", onUp, { signal });
    addEventListener("pointercancel", onUp, { signal });
    return () => stopped.abort();
  }, [latest, fingers]);
}
