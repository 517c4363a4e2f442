/** Paints a scene into a pane, layer by layer: blocks, sheet, Traço, effects, status. */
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

export interface Picture {
  readonly scene: Scene;
  readonly look: Look;
  /** The start of the leap being aimed, tick by tick. */
  readonly preview: readonly Point[];
  /** The whole of a suggested leap. */
  readonly hint?: readonly Point[];
  readonly exitLabel: string;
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
  paintMovingLayers(surface, blocks, picture);

  context.restore();
  shape(surface, frame, { stroke: palette.ink, width: BORDER_WIDTH });
}

function paintMovingLayers(pen: Pen, blocks: readonly number[], picture: Picture): void {
  const { scene, look, preview, exitLabel } = picture;
  const { playback, pose, aim } = scene;

  paintLiveBlocks(pen, blocks, scene);
  paintSheet(pen, blocks, exitLabel, Math.sin(scene.time * 4) * 3 * scene.liveliness);

  paintTrail(pen, playback.trail, scene.wetTicks, look);
  if (picture.hint) paintHint(pen, picture.hint);
  paintPreview(pen, preview, look);
  if (scene.strands) paintStrands(pen, scene.strands);
  if (pose) paintTraco(pen, pose, look);
  else if (playback.arrival.flight.ending === "exploded") paintBlot(pen, playback.feet, look);

  scene.effects.paint(pen, look);
  if (pose && aim) paintAim(pen, pose.feet, aim);
}
