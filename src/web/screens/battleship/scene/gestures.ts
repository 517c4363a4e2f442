/** Tells taps from drags and pinches. Points are CSS pixels from the element's top left. */

import { Vector2 } from "three";
import { zoomOfWheel } from "../../../kit/input/wheel.ts";

export interface Gestures {
  /** A press and release in one place. A drag, a pinch or a cancelled touch never ends in one. */
  tap(at: Vector2, byTouch: boolean): void;
  /** A mouse or pen moving with no button down. */
  hover(at: Vector2): void;
  drag(by: Vector2): void;
  /** Two fingers, or the wheel. */
  pinch(factor: number, about: Vector2, by: Vector2): void;
}

/** CSS pixels that a press may wander and still be a tap. */
export const TAP_SLOP = { finger: 10, mouse: 5 } as const;

/** Gives a function that stops listening. */
export function watchGestures(element: HTMLElement, gestures: Gestures): () => void {
  const pressed = new Map<number, Vector2>();
  let mayBeTap = false;

  function pointOf({ clientX, clientY }: MouseEvent): Vector2 {
    const { left, top } = element.getBoundingClientRect();
    return new Vector2(clientX - left, clientY - top);
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    mayBeTap = pressed.size === 1;
  }

  function move(event: PointerEvent): void {
    const byTouch = event.pointerType === "touch";
    const from = pressed.get(event.pointerId);
    const to = pointOf(event);
    if (!from) {
      if (!byTouch) gestures.hover(to);
      return;
    }
    if (mayBeTap && to.distanceTo(from) <= TAP_SLOP[byTouch ? "finger" : "mouse"]) return;

    mayBeTap = false;
    pressed.set(event.pointerId, to);

    const by = to.clone().sub(from);
    const other = [...pressed.values()].find((point) => point !== to);
    if (other) {
      const factor = Math.max(1, to.distanceTo(other)) / Math.max(1, from.distanceTo(other));
      gestures.pinch(factor, to.clone().lerp(other, 0.5), by.divideScalar(2));
    } else {
      gestures.drag(by);
    }
  }

  function release(event: PointerEvent): void {
    const at = pressed.get(event.pointerId);
    pressed.delete(event.pointerId);
    if (at && mayBeTap) gestures.tap(at, event.pointerType === "touch");
  }

  function cancel(event: PointerEvent): void {
    pressed.delete(event.pointerId);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    gestures.pinch(zoomOfWheel(event), pointOf(event), new Vector2());
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  element.addEventListener("pointerdown", press, options);
  element.addEventListener("pointermove", move, options);
  element.addEventListener("pointerup", release, options);
  element.addEventListener("pointercancel", cancel, options);
  element.addEventListener("lostpointercapture", cancel, options);
  element.addEventListener("wheel", wheel, options);
  window.addEventListener("blur", () => pressed.clear(), options);
  return () => listening.abort();
}
