/** Paints a scene into a pane, layer by layer. */
import { onWholePixels, type StillLayer, type Surface } from "../../../kit/drawing/canvas.ts";
import { cornerShown, type Pane } from "../panes.ts";
import type { Scene } from "../scene.ts";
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
  readonly scene: Scene;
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
  const { scene } = picture;
  const { blocks, feet, inFlight, arrival } = scene.playback;
  const frame = new Path2D();
  frame.roundRect(pane.x, pane.y, pane.width, pane.height, CORNER_RADIUS);

  // With less motion the close-up does not fly along: it waits, and cuts to the landing.
  const corner = cornerShown(pane, scene.calm && inFlight ? pointOf(arrival.flight.path[0]) : feet);

  shape(surface, frame, { fill: palette.card });
  context.save();
  context.clip(frame);
  context.translate(
    onWholePixels(pane.x + (scene.shake.x - corner.x) * pane.scale, surface),
    onWholePixels(pane.y + (scene.shake.y - corner.y) * pane.scale, surface),
  );

  drawStillBlocks(surface, still, blocks, pane.scale);
  context.scale(pane.scale, pane.scale);
  for (const layer of LAYERS) PAINTERS[layer](surface, picture);

  context.restore();
  shape(surface, frame, { stroke: palette.ink, width: BORDER_WIDTH });
}

/** All but the still part of the blocks, which is kept between frames. */
export const PAINTERS: Readonly<Record<Layer, (pen: Pen, picture: Picture) => void>> = {
  blocks: (pen, { scene }) => paintLiveBlocks(pen, scene.playback.blocks, scene),
  sheet(pen, { scene, exitLabel }) {
    const nudge = Math.sin(scene.time * 4) * 3 * scene.liveliness;
    paintSheet(pen, scene.playback.blocks, exitLabel, nudge);
  },
  traco: paintTracoLayer,
  effects(pen, { scene, look, withoutEffects }) {
    if (!withoutEffects) scene.effects.paint(pen, look);
  },
  status(pen, { scene: { pose, aim } }) {
    if (pose && aim) paintAim(pen, pose.feet, aim);
  },
};

function paintTracoLayer(pen: Pen, { scene, look, preview, hint }: Picture): void {
  const { playback, pose } = scene;
  paintTrail(pen, playback.trail, scene.wetTicks, look);
  if (hint) paintHint(pen, hint);
  paintPreview(pen, preview, look);
  if (scene.strands) paintStrands(pen, scene.strands);
  if (pose) paintTraco(pen, pose, look);
  else if (playback.arrival.flight.ending === "exploded") paintBlot(pen, playback.feet, look);
}
