/** Paints an animation into a pane, layer by layer. */
import { onWholePixels, type StillLayer, type Surface } from "../../../kit/drawing/canvas.ts";
import type { BoardAnimation } from "../animation.ts";
import { cornerShown, type Pane } from "../panes.ts";
import { drawStillBlocks, paintLiveBlocks } from "./blocks.ts";
import { type Pen, type Point, pointOf, shape } from "./pen.ts";
import { paintSheet } from "./sheet.ts";
import { paintAim, paintHint, paintPreview } from "./status.ts";
import { paintStrands } from "./strands.ts";
import { type Look, paintBlot, paintTraco, paintTrail } from "./traco.ts";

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

export function paintPane(surface: Surface, pane: Pane, still: StillLayer, picture: Picture): void {
  const { context, palette } = surface;
  const { animation } = picture;
  const { blocks, feet, inFlight, arrival } = animation.playback;
  const frame = new Path2D();
  frame.roundRect(pane.x, pane.y, pane.width, pane.height, CORNER_RADIUS);

  // With less motion the close-up does not fly along: it waits, and cuts to the landing.
  const corner = cornerShown(
    pane,
    animation.calm && inFlight ? pointOf(arrival.flight.path[0]) : feet,
  );

  shape(surface, frame, { fill: palette.card });
  context.save();
  context.clip(frame);
  context.translate(
    onWholePixels(pane.x + (animation.shake.x - corner.x) * pane.scale, surface),
    onWholePixels(pane.y + (animation.shake.y - corner.y) * pane.scale, surface),
  );

  drawStillBlocks(surface, still, blocks, pane.scale);
  context.scale(pane.scale, pane.scale);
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
