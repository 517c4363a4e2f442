/** The Traço's eyes, about the origin. Lengths are in points. */
import type { Look } from "../traco/look.ts";
import { colourOf } from "./ink.ts";
import { CRAYONS, circle, drawAt, type Pen, type Point, shape } from "./pen.ts";

const EYE_RADIUS = 5.1;
const EYE_SPREAD = 4.6;
const PUPIL_RADIUS = 2.4;
const PUPIL_TRAVEL = 2.2;
const SINGLE_EYE_SCALE = 1.35;
const RIM = { stroke: CRAYONS.iron, width: 1.2 };

export interface Glance {
  /** Where it looks, at most 1 long. */
  readonly gaze: Point;
  readonly blinking: boolean;
}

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

export function paintEyes(pen: Pen, glance: Glance, look: Look): void {
  const ink = colourOf(pen, look.colour);
  if (look.eyes === "single") {
    drawAt(pen, { x: 0, y: 0 }, () => {
      pen.context.scale(SINGLE_EYE_SCALE, SINGLE_EYE_SCALE);
      paintEye(pen, glance, ink);
    });
    return;
  }

  // Under a heavy lid, a pupil that looked up would be lost.
  const gaze = look.eyes === "sleepy" ? { x: glance.gaze.x, y: 0.5 } : glance.gaze;
  for (const side of [-1, 1]) {
    drawAt(pen, { x: side * EYE_SPREAD, y: 0 }, () => {
      paintEye(pen, { ...glance, gaze }, ink);
      pen.context.scale(side, 1);
      TRIMMINGS[look.eyes]?.(pen, ink);
    });
  }
}

function paintEye(pen: Pen, { gaze, blinking }: Glance, ink: string): void {
  shape(pen, circle(0, 0, EYE_RADIUS), { ...RIM, fill: blinking ? ink : CRAYONS.white });

  if (blinking) {
    shape(pen, "M-4 0.5Q0 3.5 4 0.5", RIM);
  } else {
    const pupil = circle(gaze.x * PUPIL_TRAVEL, gaze.y * PUPIL_TRAVEL, PUPIL_RADIUS);
    shape(pen, pupil, { fill: CRAYONS.iron });
  }
}
