/** The Traço layer. Its look is the player's to choose, and never changes the physics. */

import type { Surface } from "../../../kit/drawing/canvas.ts";
import type { Point } from "../../../kit/input/pointer.ts";
import type { Posture } from "../posture.ts";
import { UPRIGHT } from "../posture.ts";
import type { Look } from "../traco/look.ts";
import { STROKE_HEIGHT, STROKE_POINTS, type Stroke } from "../traco/stroke.ts";
import { colourOf, paintInk, paintTrailStyle, widthOf } from "./ink.ts";
import { CRAYONS, circle, drawAt, FULL_TURN, type Pen, polyline, shape, star } from "./pen.ts";

/** From the feet to the eyes, in points. */
export const STATURE = 25;
/** How far a crouch to nothing would fold it sideways, in points. */
const FOLD = 7;

export interface Pose extends Posture {
  readonly feet: Point;
  readonly blinking?: boolean;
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
  const ink = colourOf(pen, look.colour);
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
    shape(pen, polyline(path), { stroke: colourOf(pen, look.colour), width: 1.3, opacity: 0.28 });
  });
}

// The Traço's eyes, about the origin. Lengths are in points.

const EYE_RADIUS = 5.1;
const EYE_SPREAD = 4.6;
const PUPIL_RADIUS = 2.4;
const PUPIL_TRAVEL = 2.2;
const SINGLE_EYE_SCALE = 1.35;
const RIM = { stroke: CRAYONS.iron, width: 1.2 };

/** What is drawn over the right eye. The left is its mirror image. */
const TRIMMINGS: Readonly<Partial<Record<Look["eyes"], (pen: Pen, ink: string) => void>>> = {
  lashes: (pen) => {
    const lashes = "M0 -5.6l0.4 -3M2.8 -4.9l1.8 -2.6M4.8 -2.9l2.8 -1.5";
    shape(pen, lashes, { stroke: pen.palette.ink, width: 1.2 });
  },
  sleepy: (pen, ink) => shape(pen, "M-5.1 0A5.1 5.1 0 0 1 5.1 0Z", { ...RIM, fill: ink }),
  fierce: (pen, ink) => {
    shape(pen, "M-5 -1A5.1 5.1 0 0 1 2.6 -4.4Z", { fill: ink });
    shape(pen, "M-4.4 -1.8L5 -6", { stroke: pen.palette.ink, width: 2.2 });
  },
  glasses: (pen) => {
    const frame = "M-4 -5.4H6.4V2q0 3.6 -3.6 3.6H-0.4Q-4 5.6 -4 2ZM6.4 -3.5l2.4 -1";
    shape(pen, frame, { stroke: CRAYONS.iron, width: 2.8 });
    shape(pen, frame, { stroke: CRAYONS.fire, width: 1.5 });
  },
};

function paintEyes(pen: Pen, pose: Pose, look: Look): void {
  const ink = colourOf(pen, look.colour);
  if (look.eyes === "single") {
    drawAt(pen, { x: 0, y: 0 }, () => {
      pen.context.scale(SINGLE_EYE_SCALE, SINGLE_EYE_SCALE);
      paintEye(pen, pose, ink);
    });
    return;
  }

  // Under a heavy lid, a pupil that looked up would be lost.
  const gazeY = look.eyes === "sleepy" ? 0.5 : pose.gazeY;
  for (const side of [-1, 1]) {
    drawAt(pen, { x: side * EYE_SPREAD, y: 0 }, () => {
      paintEye(pen, { ...pose, gazeY }, ink);
      pen.context.scale(side, 1);
      TRIMMINGS[look.eyes]?.(pen, ink);
    });
  }
}

function paintEye(pen: Pen, { gazeX, gazeY, blinking }: Pose, ink: string): void {
  shape(pen, circle(0, 0, EYE_RADIUS), { ...RIM, fill: blinking ? ink : CRAYONS.white });

  if (blinking) {
    shape(pen, "M-4 0.5Q0 3.5 4 0.5", RIM);
  } else {
    const pupil = circle(gazeX * PUPIL_TRAVEL, gazeY * PUPIL_TRAVEL, PUPIL_RADIUS);
    shape(pen, pupil, { fill: CRAYONS.iron });
  }
}

// The strands of glue that hold the Traço to a wall, and stretch after it when it leaps.

/** Lengths are in points. The strands snap at this one. */
export const LONGEST_STRAND = 52;
const THICKEST = 4.2;
const THINNEST = 1.2;
const SAG = 7;
/** How far above the feet each strand holds the wall, and the Traço. */
const HEIGHTS = [
  [-2, 4],
  [11, 10],
  [25, 16],
];

export interface Strands {
  /** On the wall, level with where the feet clung. */
  readonly anchor: Point;
  readonly feet: Point;
}

export function lengthOf({ anchor, feet }: Strands): number {
  return Math.hypot(feet.x - anchor.x, feet.y - anchor.y);
}

export function paintStrands(pen: Pen, strands: Strands): void {
  const { anchor, feet } = strands;
  const strain = lengthOf(strands) / LONGEST_STRAND;
  const width = THICKEST - (THICKEST - THINNEST) * strain;

  for (const [onWall, onBody] of HEIGHTS) {
    const [from, to] = [anchor.y - onWall, feet.y - onBody];
    const middle = `${(anchor.x + feet.x) / 2} ${(from + to) / 2 + SAG * strain}`;
    shape(pen, `M${anchor.x} ${from}Q${middle} ${feet.x} ${to}`, { stroke: CRAYONS.slime, width });
    shape(pen, circle(anchor.x, from, THICKEST), { fill: CRAYONS.slime });
  }
}

// The ready-made shapes, for players who cannot draw or would rather not.

/** `at` goes from 0 to 1 along the stroke. */
function traced(place: (at: number) => [across: number, up: number]): Stroke {
  return Array.from({ length: STROKE_POINTS }, (_, index) => place(index / (STROKE_POINTS - 1)));
}

const SHAPES: Readonly<Record<Exclude<Look["shape"], "drawn">, Stroke>> = {
  classic: traced((at) => [Math.sin(at * FULL_TURN) * 6, at * STROKE_HEIGHT]),
  zigzag: [
    [-24, 0],
    [26, 12],
    [-26, 36],
    [24, 58],
    [0, 74],
    [0, 100],
  ],
  loop: traced((at) => {
    if (at > 0.85) return [22 - (at - 0.85) * 80, 72 + ((at - 0.85) / 0.15) * 28];
    const turn = (at / 0.85) * FULL_TURN;
    return [30 * Math.cos(turn) - 8, (72 * at) / 0.85 + 36 * Math.sin(turn)];
  }),
  curl: traced((at) => {
    if (at > 0.75) return [32 - (at - 0.75) * 60, 34 + (at - 0.75) * 264];
    const share = at / 0.75;
    const [turn, radius] = [(share - 1) * 1.25 * FULL_TURN, 6 + 34 * share];
    return [Math.cos(turn) * radius - 8, 34 + Math.sin(turn) * radius];
  }),
  bow: traced((at) => [14 - Math.sin((at * FULL_TURN) / 2) * 40, at * STROKE_HEIGHT]),
};

function strokeFor({ shape, drawing }: Look): Stroke {
  return shape === "drawn" ? (drawing ?? SHAPES.classic) : SHAPES[shape];
}

// The Traço standing still, as large as a canvas allows.

const POSING: Pose = { ...UPRIGHT, feet: { x: 0, y: 0 }, gazeX: 0.4 };

/** What a picture shows, in points: so much height, about a middle that is so far up. */
export interface Framing {
  readonly height: number;
  readonly middle: number;
}

const FULL_LENGTH: Framing = { height: 37, middle: 16 };

export function frame({ context, width, height }: Surface, framing: Framing): void {
  const scale = Math.min(width, height) / framing.height;
  context.translate(width / 2, height / 2 + framing.middle * scale);
  context.scale(scale, scale);
}

export function paintPortrait(surface: Surface, look: Look, framing = FULL_LENGTH): void {
  frame(surface, framing);
  paintTraco(surface, POSING, look);
}
