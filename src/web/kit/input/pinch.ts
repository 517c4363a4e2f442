/** Pointers pressed on an element, and how they and the wheel move and zoom a view. */
import type { Point } from "./pointer.ts";

/** Pixels of scrolling that double the zoom. */
const DOUBLING = 450;
const PIXELS_PER_LINE = 32;
/** `WheelEvent.DOM_DELTA_PIXEL`. Firefox may count in lines instead. */
const IN_PIXELS = 0;

/** What was under `from` is now under `to`, and `factor` times larger. */
export interface Shift {
  readonly from: Point;
  readonly to: Point;
  readonly factor: number;
}

/** `pressed` counts the pointers that are down once the event has happened. */
export interface PinchHandlers {
  /** Answers whether to follow this pointer. */
  onPress(event: PointerEvent, pressed: number): boolean;
  onMove(event: PointerEvent, shift: Shift, pressed: number): void;
  /** A pointer moves while none is down. */
  onHover(event: PointerEvent): void;
  /** `lifted` is `null` when the system took the pointer, or the window was left. */
  onRelease(lifted: PointerEvent | null, pressed: number): void;
  onWheel(shift: Shift): void;
}

/** In CSS pixels from the element's top left, as every point here is. */
export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

function middleOf([one, other = one]: readonly Point[]): Point {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}

function spreadOf([one, other = one]: readonly Point[]): number {
  return Math.max(Math.hypot(one.x - other.x, one.y - other.y), 1);
}

/** Gives a function that stops listening. */
export function watchPinches(element: HTMLElement, handlers: PinchHandlers): () => void {
  const pressed = new Map<number, Point>();

  function press(event: PointerEvent): void {
    // A press whose release was never heard must not count as another finger.
    pressed.delete(event.pointerId);
    if (!handlers.onPress(event, pressed.size + 1)) return;
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointIn(element, event));
  }

  function move(event: PointerEvent): void {
    if (pressed.size === 0) handlers.onHover(event);
    if (!pressed.has(event.pointerId)) return;

    const before = [...pressed.values()];
    pressed.set(event.pointerId, pointIn(element, event));
    const after = [...pressed.values()];
    const factor = spreadOf(after) / spreadOf(before);
    handlers.onMove(event, { from: middleOf(before), to: middleOf(after), factor }, pressed.size);
  }

  function release(event: PointerEvent): void {
    if (!pressed.delete(event.pointerId)) return;
    handlers.onRelease(event.type === "pointerup" ? event : null, pressed.size);
  }

  function releaseAll(): void {
    pressed.clear();
    handlers.onRelease(null, 0);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const at = pointIn(element, event);
    handlers.onWheel({ from: at, to: at, factor: zoomOfWheel(event) });
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  element.addEventListener("pointerdown", press, options);
  element.addEventListener("pointermove", move, options);
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    element.addEventListener(type, release, options);
  }
  element.addEventListener("wheel", wheel, options);
  addEventListener("blur", releaseAll, options);
  return () => listening.abort();
}

/** How many times larger a turn of the wheel makes the view. */
export function zoomOfWheel({
  deltaY,
  deltaMode,
}: Pick<WheelEvent, "deltaY" | "deltaMode">): number {
  const pixels = deltaMode === IN_PIXELS ? deltaY : deltaY * PIXELS_PER_LINE;
  return 2 ** (-pixels / DOUBLING);
}
