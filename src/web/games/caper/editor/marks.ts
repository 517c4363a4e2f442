/** What the editor draws over the blocks. */

import { CODES } from "../../../../games/caper/blocks.ts";
import type { Place } from "../../../../games/caper/box.ts";
import { type Flight, firstFall } from "../../../../games/caper/flight.ts";
import { cellsWith, type Level } from "../../../../games/caper/level.ts";
import { HAND_FONT } from "../../../kit/palette.ts";
import type { BlockMotion } from "../paint/blocks.ts";
import {
  CRAYONS,
  centreOf,
  circle,
  drawAt,
  legibleSize,
  type Pen,
  pointOf,
  polyline,
  SHEET_HEIGHT,
  shape,
  TILE,
} from "../paint/pen.ts";
import { paintTraco, STATURE } from "../paint/traco.ts";
import { UPRIGHT } from "../posture.ts";
import type { Look } from "../traco/look.ts";
import type { Spot } from "./strokes.ts";

export const MOTIONLESS: BlockMotion = { time: 0, liveliness: 0, pressOn: () => 0 };

/** In points. Resting places are an eighth of a block apart, so their marks join into a line. */
const REACH_RADIUS = 3.2;
const KEY_RING_RADIUS = 30;
const CROSS = "M-7 -7L7 7M7 -7L-7 7";

/** A disc that stands on each place. */
export function discsOn(places: readonly Place[], radius = REACH_RADIUS): Path2D {
  const discs = new Path2D();
  for (const { x, y } of places.map(pointOf)) discs.addPath(circle(x, y - radius, radius));
  return discs;
}

export function paintReach(pen: Pen, marks: Path2D, opacity: number): void {
  // The fill hides the inner half of the outline, and every part of it where marks overlap.
  shape(pen, marks, { stroke: CRAYONS.iron, width: 2, opacity });
  shape(pen, marks, { fill: CRAYONS.spark, opacity });
}

/** The solver's leaps, each numbered where it takes off. */
export function paintRoute(pen: Pen, route: readonly Flight[], opacity: number): void {
  const { context, palette } = pen;
  const paths = route.map(({ path }) => path.map(pointOf));

  drawAt(pen, { x: 0, y: -STATURE / 2 }, () => {
    context.globalAlpha = opacity;
    const fontSize = legibleSize(pen, 18);
    context.font = `${fontSize}px ${HAND_FONT}`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    for (const path of paths) shape(pen, polyline(path), { stroke: palette.violet, width: 2.6 });

    for (const [index, [{ x, y }]] of paths.entries()) {
      shape(pen, circle(x, y, fontSize * 0.56), { fill: palette.violet, stroke: palette.card });
      context.fillStyle = palette.card;
      context.fillText(String(index + 1), x, y);
    }
  });
}

/** Dotted flights, with a ring where each came to rest and a cross where one was fatal. */
export function paintFlights(pen: Pen, flights: readonly Flight[]): void {
  const { context, palette } = pen;
  drawAt(pen, { x: 0, y: -STATURE / 2 }, () => {
    for (const { path, ending } of flights) {
      const points = path.map(pointOf);
      context.setLineDash([0.5, 7]);
      shape(pen, polyline(points), { stroke: palette.blue, width: 3, opacity: 0.75 });
      context.setLineDash([]);

      const { x, y } = points[points.length - 1];
      if (ending === "rested") {
        shape(pen, circle(x, y, 4), { fill: palette.card, stroke: palette.blue });
      } else if (ending !== "escaped") {
        drawAt(pen, { x, y: Math.min(y, SHEET_HEIGHT - 4) }, () => {
          shape(pen, CROSS, { stroke: palette.card, width: 7 });
          shape(pen, CROSS, { stroke: palette.red, width: 3.5 });
        });
      }
    }
  });
}

/** The Traço in its cell, and its first fall if there is no ground under it. */
export function paintStart(pen: Pen, level: Level, look: Look): void {
  const { flight } = firstFall(level);
  const feet = pointOf(flight.path[0]);
  if (flight.path.at(-1)?.y !== flight.path[0].y) paintFlights(pen, [flight]);

  paintTraco(pen, { ...UPRIGHT, feet }, look);
}

/** Rings each key, for a verdict that speaks of it. */
export function paintKeyRings(pen: Pen, { blocks }: Level, opacity: number): void {
  for (const { x, y } of cellsWith(blocks, CODES.key).map(centreOf)) {
    shape(pen, circle(x, y, KEY_RING_RADIUS), { stroke: pen.palette.card, width: 8, opacity });
    shape(pen, circle(x, y, KEY_RING_RADIUS), { stroke: pen.palette.red, width: 4, opacity });
  }
}

/** Frames the cells from one corner to the other. */
export function paintCursor(pen: Pen, one: Spot, other: Spot): void {
  const frame = new Path2D();
  frame.roundRect(
    Math.min(one.column, other.column) * TILE,
    Math.min(one.row, other.row) * TILE,
    (Math.abs(one.column - other.column) + 1) * TILE,
    (Math.abs(one.row - other.row) + 1) * TILE,
    5,
  );
  shape(pen, frame, { stroke: pen.palette.card, width: 6 });
  shape(pen, frame, { stroke: pen.palette.violet, width: 3 });
}
