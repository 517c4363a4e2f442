/** Paints an animation into a pane, layer by layer. */

import { FULL_POWER } from "../../../../games/caper/tuning.ts";
import { onWholePixels, type StillLayer, type Surface } from "../../../kit/drawing/canvas.ts";
import type { Point } from "../../../kit/input/pointer.ts";
import type { Aim } from "../aim.ts";
import type { BoardAnimation } from "../animation.ts";
import type { Pane } from "../camera.ts";
import type { Look } from "../traco/look.ts";
import { drawStillBlocks, paintLiveBlocks } from "./blocks.ts";
import { colourOf } from "./ink.ts";
import { circle, drawAt, FULL_TURN, type Pen, polyline, shape } from "./pen.ts";
import type { Scenery } from "./scenery.ts";
import { paintSheet } from "./sheet.ts";
import { paintBlot, paintStrands, paintTraco, paintTrail, STATURE } from "./traco.ts";

/** In CSS pixels. */
const CORNER_RADIUS = 10;
const BORDER_WIDTH = 2;

/** From the bottom up. */
export const LAYERS = ["blocks", "sheet", "traco", "effects", "status"] as const;
export type Layer = (typeof LAYERS)[number];

export interface Picture {
  readonly animation: BoardAnimation;
  readonly look: Look;
  /** The start of the leap being aimed, tick by tick. */
  readonly preview: readonly Point[];
  /** The whole of a suggested leap. */
  readonly hint?: readonly Point[];
  readonly exitLabel: string;
  readonly withoutEffects?: boolean;
}

/** The part of the sheet that is kept between frames. */
export interface Backdrop {
  readonly layer: StillLayer;
  /** It is kept at this scale, and shrunk while the camera draws back. */
  readonly scale: number;
  readonly scenery?: Scenery;
}

export function paintPane(
  surface: Surface,
  pane: Pane,
  backdrop: Backdrop,
  picture: Picture,
): void {
  const { context, palette } = surface;
  const { playback, shake } = picture.animation;
  const frame = new Path2D();
  frame.roundRect(pane.x, pane.y, pane.width, pane.height, CORNER_RADIUS);

  shape(surface, frame, { fill: palette.card });
  context.save();
  context.clip(frame);
  context.translate(
    onWholePixels(pane.x + (shake.x - pane.left) * pane.scale, surface),
    onWholePixels(pane.y + shake.y * pane.scale, surface),
  );

  context.scale(pane.scale / backdrop.scale, pane.scale / backdrop.scale);
  drawStillBlocks(surface, backdrop.layer, playback.blocks, backdrop.scale, backdrop.scenery);
  context.scale(backdrop.scale, backdrop.scale);
  for (const layer of LAYERS) PAINTERS[layer](surface, picture);

  context.restore();
  shape(surface, frame, { stroke: palette.ink, width: BORDER_WIDTH });
}

/** All but the still part of the blocks, which is kept between frames. */
export const PAINTERS: Readonly<Record<Layer, (pen: Pen, picture: Picture) => void>> = {
  blocks: (pen, { animation }) => paintLiveBlocks(pen, animation.playback.blocks, animation),
  sheet(pen, { animation, exitLabel }) {
    const nudge = Math.sin(animation.time * 4) * 3 * animation.liveliness;
    paintSheet(pen, animation.playback.blocks, exitLabel, nudge);
  },
  traco: paintTracoLayer,
  effects(pen, { animation, look, withoutEffects }) {
    if (!withoutEffects) animation.effects.paint(pen, look);
  },
  status(pen, { animation: { pose, aim } }) {
    if (pose && aim) paintAim(pen, pose.feet, aim);
  },
};

function paintTracoLayer(pen: Pen, { animation, look, preview, hint }: Picture): void {
  const { playback, pose } = animation;
  paintTrail(pen, playback.trail, animation.wetTicks, look);
  if (hint) paintHint(pen, hint);
  paintPreview(pen, preview, look);
  if (animation.strands) paintStrands(pen, animation.strands);
  if (pose) paintTraco(pen, pose, look);
  else if (playback.arrival.flight.ending === "exploded") paintBlot(pen, playback.feet, look);
}

// The status layer: where the next leap points, and how it would begin.

const ARROW = "M0 -25V-43M-6 -36L0 -44L6 -36";
const METER_RADIUS = 28;
/** In points. Spacing dots by time would leave a leap from a spring with hardly any. */
const DOT_GAP = 14;

function paintAim(pen: Pen, feet: Point, { angle, power }: Aim): void {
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

function paintPreview(pen: Pen, path: readonly Point[], look: Look): void {
  const style = { fill: colourOf(pen, look.colour), stroke: pen.palette.card, width: 1 };
  let [dotted] = path;
  for (const [tick, { x, y }] of path.entries()) {
    if (Math.hypot(x - dotted.x, y - dotted.y) < DOT_GAP) continue;
    dotted = { x, y };

    const left = 1 - tick / path.length;
    shape(pen, circle(x, y - STATURE / 2, 2.6 + 1.4 * left), { ...style, opacity: 0.4 + left });
  }
}

/** A highlighter's sweep, with a ring where it ends. */
function paintHint(pen: Pen, path: readonly Point[]): void {
  const end = path.at(-1);
  if (!end) return;

  drawAt(pen, { x: 0, y: -STATURE / 2 }, () => {
    shape(pen, polyline(path), { stroke: pen.palette.button, width: 11, opacity: 0.5 });
    shape(pen, circle(end.x, end.y, STATURE / 2), { stroke: pen.palette.green, width: 2.5 });
  });
}
