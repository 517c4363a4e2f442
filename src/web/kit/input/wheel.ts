/** Pixels of scrolling that double the zoom. */
const DOUBLING = 450;
const PIXELS_PER_LINE = 32;
/** `WheelEvent.DOM_DELTA_PIXEL`. Firefox may count in lines instead. */
const IN_PIXELS = 0;

/** How many times larger a turn of the wheel makes the view. */
export function zoomOfWheel({
  deltaY,
  deltaMode,
}: Pick<WheelEvent, "deltaY" | "deltaMode">): number {
  const pixels = deltaMode === IN_PIXELS ? deltaY : deltaY * PIXELS_PER_LINE;
  return 2 ** (-pixels / DOUBLING);
}
