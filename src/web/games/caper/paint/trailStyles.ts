/** The trails that the player can choose for the Traço. Lengths are in points. */
import type { Look } from "../traco/look.ts";
import { colourOf, RAINBOW, widthOf } from "./ink.ts";
import {
  blend,
  circle,
  drawAt,
  type Pen,
  type Point,
  polyline,
  type Style,
  shape,
  star,
} from "./pen.ts";

const TICKS_BETWEEN_STAMPS = 4;
const STAMP_SCATTER = 2.5;
const RAINBOW_BAND = 1.7;
const HEART = "M0 4.5C-8 -1 -3.5 -7 0 -2.5C3.5 -7 8 -1 0 4.5Z";

/** One tick of the flight. Its `freshness` falls from 1 to 0 as the Traço leaves it behind. */
interface Step {
  readonly from: Point;
  readonly to: Point;
  readonly tick: number;
  readonly freshness: number;
}

type TrailStyle = (pen: Pen, step: Step, look: Look) => void;

function stamped(
  outline: () => Path2D | string,
  style: (pen: Pen, look: Look) => Style,
): TrailStyle {
  return (pen, { from, tick, freshness }, look) => {
    if (tick % TICKS_BETWEEN_STAMPS !== 0) return;
    drawAt(pen, { x: from.x, y: from.y + Math.sin(tick) * STAMP_SCATTER }, () => {
      pen.context.scale(Math.sqrt(freshness), Math.sqrt(freshness));
      pen.context.rotate(Math.sin(tick * 2) / 2);
      shape(pen, outline(), style(pen, look));
    });
  };
}

const TRAIL_STYLES: Readonly<Record<Look["trail"], TrailStyle | null>> = {
  ink: (pen, { from, to, freshness }, look) => {
    // Opaque, or the ink would be darker where two steps overlap.
    const stroke = blend(pen.palette.card, colourOf(pen, look.colour), 0.55 * freshness);
    shape(pen, polyline([from, to]), { stroke, width: widthOf(look) * 0.7 * freshness });
  },
  bubbles: stamped(
    () => circle(0, 0, 4),
    (pen, look) => ({ stroke: colourOf(pen, look.colour), width: 1.3 }),
  ),
  stars: stamped(
    () => star(0, 0, 6, 5),
    (pen) => ({ fill: colourOf(pen, "gold") }),
  ),
  hearts: stamped(
    () => HEART,
    (pen) => ({ fill: colourOf(pen, "pink") }),
  ),
  rainbow: (pen, { from, to, freshness }) => {
    const width = RAINBOW_BAND * Math.sqrt(freshness);
    const across = Math.atan2(to.y - from.y, to.x - from.x) - Math.PI / 2;
    for (const [band, ink] of RAINBOW.entries()) {
      const offset = (band - (RAINBOW.length - 1) / 2) * width;
      drawAt(pen, { x: Math.cos(across) * offset, y: Math.sin(across) * offset }, () => {
        shape(pen, polyline([from, to]), { stroke: colourOf(pen, ink), width });
      });
    }
  },
  none: null,
};

/** Paints along the last `wet` ticks of `path`. */
export function paintTrailStyle(pen: Pen, path: readonly Point[], wet: number, look: Look): void {
  for (let age = Math.min(Math.floor(wet), path.length - 1); age > 0; age--) {
    const tick = path.length - age - 1;
    const step = { from: path[tick], to: path[tick + 1], tick, freshness: 1 - age / (wet + 1) };
    TRAIL_STYLES[look.trail]?.(pen, step, look);
  }
}
