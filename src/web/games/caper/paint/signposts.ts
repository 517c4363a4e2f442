/** Tags at the sides of a large view, which point to the exit and the key while they are out of it. */

import { clamp } from "../../../../core/numbers.ts";
import { CODES } from "../../../../games/caper/blocks.ts";
import { exitsOf, withDoorsOpen } from "../../../../games/caper/edges.ts";
import { cellsWith } from "../../../../games/caper/level.ts";
import type { Point } from "../../../kit/input/pointer.ts";
import { HAND_FONT } from "../../../kit/palette.ts";
import type { Pane } from "../camera.ts";
import { CRAYONS, centreOf, drawAt, type Pen, shape } from "./pen.ts";
import { mouthOf } from "./sheet.ts";

/** In CSS pixels. */
const HEIGHT = 22;
const TIP = 10;
const PADDING = 5;
/** In points. A thing this near the side of the view can still be seen. */
const IN_SIGHT = 14;

export interface SignWords {
  readonly exit: string;
  readonly key: string;
}

/** -1 is the left. */
type Side = -1 | 1;

export function paintSignposts(
  pen: Pen,
  pane: Pane,
  blocks: readonly number[],
  words: SignWords,
): void {
  const { green, card } = pen.palette;
  const keys = blocks.includes(CODES.door) ? cellsWith(blocks, CODES.key).map(centreOf) : [];
  const exits = exitsOf(keys.length > 0 ? withDoorsOpen(blocks) : blocks).map(mouthOf);
  const kinds = [
    { places: exits, word: words.exit, fill: green, ink: card },
    { places: keys, word: words.key, fill: CRAYONS.spark, ink: CRAYONS.iron },
  ];

  const half = pane.width / pane.scale / 2;
  const middle = pane.left + half;
  for (const side of [-1, 1] as const) {
    let taken = Number.NEGATIVE_INFINITY;
    for (const { places, ...tag } of kinds) {
      const hidden = places.find(({ x }) => (x - middle) * side > half + IN_SIGHT);
      if (!hidden) continue;

      let y = clamp(hidden.y * pane.scale, HEIGHT, pane.height - 2 * HEIGHT);
      if (Math.abs(y - taken) < HEIGHT) y = taken + HEIGHT + 2;
      taken = y;
      const x = pane.width / 2 + side * (pane.width / 2 - 3);
      paintTag(pen, { x: pane.x + x, y: pane.y + y }, side, tag);
    }
  }
}

function paintTag(
  pen: Pen,
  tip: Point,
  side: Side,
  { word, fill, ink }: { word: string; fill: string; ink: string },
): void {
  const { context, palette } = pen;
  drawAt(pen, tip, () => {
    context.font = `17px ${HAND_FONT}`;
    const length = context.measureText(word).width + PADDING;
    const outline = `M0 0l${-side * TIP} ${-HEIGHT / 2}h${-side * length}v${HEIGHT}h${side * length}Z`;
    shape(pen, outline, { fill, stroke: palette.ink, width: 1.2, opacity: 0.88 });

    context.fillStyle = ink;
    context.textBaseline = "middle";
    context.textAlign = side < 0 ? "left" : "right";
    context.fillText(word, -side * TIP, 0);
  });
}
