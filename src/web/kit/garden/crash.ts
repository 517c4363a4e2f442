/** Shows what a head hit: that thing marked in red, and a star where they met. */

import { centreOf, shifted } from "./layout.ts";
import { CRAYONS, disc, fillOutlined, type Pen, posed, stroke } from "./pen.ts";
import type { BodyView } from "./spine.ts";

/** In cells. */
const MARK_WIDTH = 0.16;
const FENCE_MARK = 1.8;
const RING_RADIUS = 0.66;
const CONTACT = 0.56;

const STAR = new Path2D(
  "M0-.62 .1-.24 .36-.4 .22-.1 .42 0 .22 .1 .36 .42 .1 .24 0 .62-.08 .22-.28 .3-.16 0-.28-.3-.08-.22Z",
);

/** Goes under the head, which leans on it. A `cell` of `null` is the fence. */
export function paintObstacle(pen: Pen, view: BodyView, cell: number | null): void {
  if (cell !== null) {
    stroke(pen, disc(centreOf(view.setup, cell), RING_RADIUS), pen.palette.red, MARK_WIDTH);
    return;
  }

  const edge = shifted(centreOf(view.setup, view.body[0]), view.direction, 0.5 + MARK_WIDTH);
  const along = isSideways(view) ? "D" : "R";
  const fence = new Path2D();
  for (const reach of [-FENCE_MARK, FENCE_MARK]) {
    const { x, y } = shifted(edge, along, reach);
    fence.lineTo(x, y);
  }
  stroke(pen, fence, pen.palette.red, 2 * MARK_WIDTH);
}

export function paintImpact(pen: Pen, view: BodyView, scale: number): void {
  const contact = shifted(centreOf(view.setup, view.body[0]), view.direction, CONTACT);
  const angle = isSideways(view) ? 0 : Math.PI / 2;
  posed(pen, { ...contact, angle, scale }, () => {
    fillOutlined(pen, STAR, CRAYONS.spots, CRAYONS.pupil);
  });
}

function isSideways({ direction }: BodyView): boolean {
  return direction === "L" || direction === "R";
}
