/** Tells taps from drags and pinches. Points are CSS pixels from the element's top left. */

import { Vector2 } from "three";
import { pointIn, type Shift, watchPinches } from "../../../kit/input/pinch.ts";
import type { Point } from "../../../kit/input/pointer.ts";

export interface Gestures {
  /** A press and release in one place. A drag, a pinch or a cancelled touch never ends in one. */
  tap?(at: Vector2, byTouch: boolean): void;
  /** A mouse or pen moving with no button down. */
  hover?(at: Vector2): void;
  drag(by: Vector2): void;
  /** Two fingers, or the wheel. */
  pinch?(factor: number, about: Vector2, by: Vector2): void;
}

/** CSS pixels that a press may wander and still be a tap. */
export const TAP_SLOP = { finger: 10, mouse: 5 } as const;

function vectorOf({ x, y }: Point): Vector2 {
  return new Vector2(x, y);
}

/** Gives a function that stops listening. */
export function watchGestures(element: HTMLElement, gestures: Gestures): () => void {
  /** Where the pointer went down, for as long as that may still be a tap. */
  let tapAt: Vector2 | null = null;

  function pinch({ from, to, factor }: Shift): void {
    gestures.pinch?.(factor, vectorOf(to), vectorOf(to).sub(from));
  }

  return watchPinches(element, {
    onPress(event, pressed) {
      if (event.button !== 0) return false;
      tapAt = pressed === 1 ? vectorOf(pointIn(element, event)) : null;
      return true;
    },
    onMove({ pointerType }, shift, pressed) {
      const by = vectorOf(shift.to).sub(tapAt ?? shift.from);
      if (tapAt && by.length() <= TAP_SLOP[pointerType === "touch" ? "finger" : "mouse"]) return;

      tapAt = null;
      if (pressed > 1) pinch(shift);
      else gestures.drag(by);
    },
    onHover(event) {
      if (event.pointerType !== "touch") gestures.hover?.(vectorOf(pointIn(element, event)));
    },
    onRelease(lifted) {
      if (lifted && tapAt) gestures.tap?.(tapAt, lifted.pointerType === "touch");
    },
    onWheel: pinch,
  });
}
