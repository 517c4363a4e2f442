/** The Traço layer. Its look is the player's to choose, and never changes the physics. */
import type { Look } from "../traco/look.ts";
import { strokeFor } from "../traco/shapes.ts";
import { STROKE_HEIGHT } from "../traco/stroke.ts";
import { type Glance, paintEyes } from "./eyes.ts";
import { colourOf, paintInk, widthOf } from "./ink.ts";
import { drawAt, FULL_TURN, type Pen, type Point, polyline, shape, star } from "./pen.ts";
import { paintTrailStyle } from "./trailStyles.ts";

export type { Look } from "../traco/look.ts";

/** From the feet to the eyes, in points. */
export const STATURE = 25;
/** How far a crouch to nothing would fold it sideways, in points. */
const FOLD = 7;

export interface Pose extends Glance {
  readonly feet: Point;
  /** 1 is upright; less is a crouch and more a stretch. */
  readonly stretch: number;
  /** How far the head is to the right of the feet, in points. */
  readonly lean: number;
  /** Clockwise about its middle, in radians. */
  readonly tilt: number;
}

export function inkOf(pen: Pen, look: Look): string {
  return colourOf(pen, look.colour);
}

export function paintTraco(pen: Pen, pose: Pose, look: Look): void {
  const width = widthOf(look) / Math.sqrt(pose.stretch);
  const body = bodyOf(pose, look, width);
  const head = body.reduce((highest, point) => (point.y < highest.y ? point : highest));

  drawAt(pen, { x: pose.feet.x, y: pose.feet.y - STATURE / 2 }, () => {
    pen.context.rotate(pose.tilt);
    paintInk(pen, body, width, look);
    drawAt(pen, head, () => paintEyes(pen, pose, look));
  });
}

/** Bends any stroke into a pose, about its middle. A crouch spreads it and folds it into an S. */
function bodyOf({ stretch, lean }: Pose, look: Look, width: number): Point[] {
  const foot = STATURE / 2 - width / 2;
  const height = STATURE * stretch - width / 2;
  const spread = STATURE / STROKE_HEIGHT / Math.sqrt(stretch);
  const fold = FOLD * Math.max(0, 1 - stretch);

  return strokeFor(look).map(([across, up]) => {
    const share = up / STROKE_HEIGHT;
    const bend = lean * share ** 2 + fold * Math.sin(share * FULL_TURN);
    return { x: across * spread + bend, y: foot - height * share };
  });
}

/** What a bomb leaves of the Traço. */
export function paintBlot(pen: Pen, feet: Point, look: Look): void {
  const ink = inkOf(pen, look);
  drawAt(pen, { x: feet.x, y: feet.y - STATURE / 2 }, () => {
    shape(pen, star(0, 0, 16, 9), { fill: ink, stroke: ink, width: 4 });
    shape(pen, "M-8 -4l6 6m0 -6l-6 6M2 -4l6 6m0 -6l-6 6", { stroke: pen.palette.card, width: 1.8 });
  });
}

/** The faint line that a flight leaves, to aim the next one by. Its last points are `wet` ink. */
export function paintTrail(pen: Pen, path: readonly Point[], wet: number, look: Look): void {
  drawAt(pen, { x: 0, y: -STATURE / 2 }, () => {
    paintTrailStyle(pen, path, wet, look);
    pen.context.setLineDash([5, 6]);
    shape(pen, polyline(path), { stroke: inkOf(pen, look), width: 1.3, opacity: 0.28 });
  });
}
