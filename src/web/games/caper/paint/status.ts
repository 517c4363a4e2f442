/** The status layer: where the next leap points, and how it would begin. */
import { FULL_POWER } from "../../../../games/caper/tuning.ts";
import type { Aim } from "../aim.ts";
import { circle, drawAt, FULL_TURN, type Pen, type Point, polyline, shape } from "./pen.ts";
import { inkOf, type Look, STATURE } from "./traco.ts";

const ARROW = "M0 -25V-43M-6 -36L0 -44L6 -36";
const METER_RADIUS = 28;
/** In points. Spacing dots by time would leave a leap from a spring with hardly any. */
const DOT_GAP = 14;

export function paintAim(pen: Pen, feet: Point, { angle, power }: Aim): void {
  const { context, palette } = pen;
  drawAt(pen, { x: feet.x, y: feet.y - STATURE / 2 }, () => {
    if (power === null) {
      context.rotate((angle * FULL_TURN) / 360);
      shape(pen, ARROW, { stroke: palette.card, width: 6, opacity: 0.8 });
      shape(pen, ARROW, { stroke: palette.violet, width: 2.8 });
      return;
    }

    // The player watches the Traço, not the panel, so the meter is repeated round it.
    const meter = new Path2D();
    const start = FULL_TURN / 4;
    meter.arc(0, 0, METER_RADIUS, start, start + (FULL_TURN * power) / FULL_POWER);
    shape(pen, circle(0, 0, METER_RADIUS), { stroke: palette.softInk, width: 1, opacity: 0.5 });
    shape(pen, meter, { stroke: palette.ink, width: 4.6 });
    shape(pen, meter, { stroke: palette.button, width: 3 });
  });
}

export function paintPreview(pen: Pen, path: readonly Point[], look: Look): void {
  const style = { fill: inkOf(pen, look), stroke: pen.palette.card, width: 1 };
  let [dotted] = path;
  for (const [tick, { x, y }] of path.entries()) {
    if (Math.hypot(x - dotted.x, y - dotted.y) < DOT_GAP) continue;
    dotted = { x, y };

    const left = 1 - tick / path.length;
    shape(pen, circle(x, y - STATURE / 2, 2.6 + 1.4 * left), { ...style, opacity: 0.4 + left });
  }
}

/** A highlighter's sweep, with a ring where it ends. */
export function paintHint(pen: Pen, path: readonly Point[]): void {
  const end = path.at(-1);
  if (!end) return;

  drawAt(pen, { x: 0, y: -STATURE / 2 }, () => {
    shape(pen, polyline(path), { stroke: pen.palette.button, width: 11, opacity: 0.5 });
    shape(pen, circle(end.x, end.y, STATURE / 2), { stroke: pen.palette.green, width: 2.5 });
  });
}
