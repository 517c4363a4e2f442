/** The way that the autopilot means to go. Sizes are in cells. */
import { disc, fill, type Pen, stroke } from "../../../kit/garden/pen.ts";
import type { Spine } from "../../../kit/garden/spine.ts";
import { copiesOf, lineThrough, unwrapped } from "../../../kit/garden/wrapping.ts";

const WIDTH = 0.13;
/** A rim of the lawn's colour keeps the line clear where it runs over the snake. */
const RIM = 0.06;
const END_RADIUS = 0.17;

/** `route` starts with the cell that the head is entering. */
export function paintRoute(pen: Pen, spine: Spine, route: readonly number[]): void {
  if (route.length < 2) return;

  const places = unwrapped(spine.setup, route);
  const line = lineThrough(spine.setup, [spine.at(0), ...places]);
  stroke(pen, line, pen.palette.card, WIDTH + 2 * RIM);
  stroke(pen, line, pen.palette.blue, WIDTH);
  for (const end of copiesOf(spine.setup, places[places.length - 1])) {
    fill(pen, disc(end, END_RADIUS), pen.palette.blue);
  }
}
