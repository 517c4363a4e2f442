import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Flight } from "../../../../games/caper/flight.ts";
import { caperMessages } from "../../../../messages/games/caper/play.ts";
import { onWholePixels, StillLayer, useCanvas } from "../../../kit/drawing/canvas.ts";
import { device } from "../../../kit/input/controls.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { drawStillBlocks, paintLiveBlocks } from "../paint/blocks.ts";
import { type Pen, SHEET_HEIGHT, SHEET_WIDTH, shape } from "../paint/pen.ts";
import { paintSheet } from "../paint/sheet.ts";
import { storedLook } from "../traco/storedLook.ts";
import type { Placement } from "./camera.ts";
import {
  MOTIONLESS,
  paintCursor,
  paintFlights,
  paintReach,
  paintRoute,
  paintStart,
} from "./marks.ts";
import { spotOf } from "./strokes.ts";
import type { Tools } from "./tools.ts";
import type { LatestReport } from "./useSolverReport.ts";

/** In CSS pixels. */
const CORNER_RADIUS = 6;
const BORDER_WIDTH = 2;
/** Of what the solver found before the latest change. */
const STALE_OPACITY = 0.35;

export interface Overlays extends LatestReport {
  readonly showsRoute: boolean;
  readonly lastTry: readonly Flight[];
}

interface SheetCanvasProps extends Overlays {
  readonly tools: Tools;
  readonly placement: Placement;
  /** While true the blocks are stretched, and not drawn afresh at every size. */
  readonly panning: boolean;
}

export function SheetCanvas(props: SheetCanvasProps): VNode {
  const { tools, placement, report } = props;
  const level = tools.shown.value;
  const stroke = tools.stroke.value;
  const cursor = spotOf(tools.cursor.value);
  const showsCursor = stroke !== null || device.value !== "touch";
  const look = storedLook.value;
  const exitLabel = inLanguage(caperMessages).exit;

  const [still] = useState(() => new StillLayer());
  const stillScale = useRef(placement.scale);
  if (!props.panning) stillScale.current = placement.scale;

  function paintOverBlocks(pen: Pen): void {
    const opacity = props.stale ? STALE_OPACITY : 1;
    paintLiveBlocks(pen, level.blocks, MOTIONLESS);
    paintSheet(pen, level.blocks, exitLabel, 0);
    if (report) paintReach(pen, report.reach, opacity);
    paintFlights(pen, props.lastTry);
    if (report && props.showsRoute) paintRoute(pen, report.route, opacity);
    paintStart(pen, level, look);
    if (showsCursor) paintCursor(pen, stroke?.tool === "rectangle" ? stroke.from : cursor, cursor);
  }

  const { ref } = useCanvas((surface) => {
    const { context, palette } = surface;
    const { scale } = placement;
    const drawnAt = stillScale.current;

    const border = new Path2D();
    border.roundRect(0, 0, SHEET_WIDTH * scale, SHEET_HEIGHT * scale, CORNER_RADIUS);
    context.translate(onWholePixels(placement.x, surface), onWholePixels(placement.y, surface));
    shape(surface, border, { fill: palette.card });

    context.save();
    context.clip(border);
    context.scale(scale / drawnAt, scale / drawnAt);
    drawStillBlocks(surface, still, level.blocks, drawnAt);
    context.scale(drawnAt, drawnAt);
    paintOverBlocks(surface);
    context.restore();

    shape(surface, border, { stroke: palette.ink, width: BORDER_WIDTH });
    return false;
  });

  return <canvas ref={ref} />;
}
