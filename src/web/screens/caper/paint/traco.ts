/** The Traço layer. Its look is the player's to choose, and never changes the physics. */
import { CRAYONS, circle, drawAt, type Pen, type Point, polyline, shape, star } from "./pen.ts";

/** From the feet to the eyes, in points. */
export const STATURE = 25;

const EYE_RADIUS = 5.1;
const EYE_SPREAD = 4.6;
const PUPIL_RADIUS = 2.4;
const PUPIL_TRAVEL = 2.2;

export interface Look {
  /** Any CSS colour; `null` is the theme's ballpoint blue. */
  readonly colour: string | null;
  /** In points. */
  readonly thickness: number;
}

export const BALLPOINT: Look = { colour: null, thickness: 8.5 };

export interface Pose {
  readonly feet: Point;
  /** 1 is upright; less is a crouch and more a stretch. */
  readonly stretch: number;
  /** How far the head is to the right of the feet, in points. */
  readonly lean: number;
  /** Clockwise about its middle, in radians. */
  readonly tilt: number;
  /** Where it looks, at most 1 long. */
  readonly gaze: Point;
  readonly blinking: boolean;
}

export function inkOf(pen: Pen, look: Look): string {
  return look.colour ?? pen.palette.blue;
}

export function paintTraco(pen: Pen, pose: Pose, look: Look): void {
  const { feet, stretch, lean } = pose;
  const width = look.thickness / Math.sqrt(stretch);
  const foot = STATURE / 2 - width / 2;
  const head = { x: lean, y: STATURE / 2 - STATURE * stretch };
  const height = foot - head.y;

  // The lower it crouches, the more it folds into an S.
  const fold = (lean < 0 ? -1 : 1) * Math.max(0, 4 + (1 - stretch) * 22);
  const body =
    `M0 ${foot}C${fold} ${foot - height * 0.3} ` +
    `${lean / 2 - fold} ${foot - height * 0.55} ${head.x} ${head.y}`;

  drawAt(pen, { x: feet.x, y: feet.y - STATURE / 2 }, () => {
    pen.context.rotate(pose.tilt);
    shape(pen, body, { stroke: pen.palette.card, width: width + 2.4, opacity: 0.8 });
    shape(pen, body, { stroke: inkOf(pen, look), width });
    for (const side of [-1, 1]) {
      drawAt(pen, { x: head.x + side * EYE_SPREAD, y: head.y }, () => paintEye(pen, pose, look));
    }
  });
}

function paintEye(pen: Pen, { gaze, blinking }: Pose, look: Look): void {
  const fill = blinking ? inkOf(pen, look) : CRAYONS.white;
  shape(pen, circle(0, 0, EYE_RADIUS), { fill, stroke: CRAYONS.iron, width: 1.2 });

  if (blinking) {
    shape(pen, "M-4 0.5Q0 3.5 4 0.5", { stroke: CRAYONS.iron, width: 1.3 });
  } else {
    const pupil = circle(gaze.x * PUPIL_TRAVEL, gaze.y * PUPIL_TRAVEL, PUPIL_RADIUS);
    shape(pen, pupil, { fill: CRAYONS.iron });
  }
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
  const stroke = inkOf(pen, look);
  drawAt(pen, { x: 0, y: -STATURE / 2 }, () => {
    for (let age = Math.min(wet, path.length - 1); age > 0; age--) {
      const freshness = 1 - age / (wet + 1);
      const piece = polyline([path[path.length - age - 1], path[path.length - age]]);
      shape(pen, piece, { stroke, width: look.thickness * 0.7 * freshness, opacity: 0.35 });
    }

    pen.context.setLineDash([5, 6]);
    shape(pen, polyline(path), { stroke, width: 1.3, opacity: 0.28 });
  });
}
