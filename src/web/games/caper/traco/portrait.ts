/** The Traço standing still, as large as a canvas allows. */
import type { Surface } from "../../../kit/drawing/canvas.ts";
import { type Pose, paintTraco } from "../paint/traco.ts";
import type { Look } from "./look.ts";

const POSING: Pose = {
  feet: { x: 0, y: 0 },
  stretch: 1,
  lean: 0,
  tilt: 0,
  gaze: { x: 0.4, y: 0 },
  blinking: false,
};

/** What a picture shows, in points: so much height, about a middle that is so far up. */
export interface Framing {
  readonly height: number;
  readonly middle: number;
}

export const FULL_LENGTH: Framing = { height: 37, middle: 16 };

export function frame({ context, width, height }: Surface, framing: Framing): void {
  const scale = Math.min(width, height) / framing.height;
  context.translate(width / 2, height / 2 + framing.middle * scale);
  context.scale(scale, scale);
}

export function paintPortrait(surface: Surface, look: Look, framing: Framing): void {
  frame(surface, framing);
  paintTraco(surface, POSING, look);
}
