import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Flight } from "../../../../games/caper/flight.ts";
import { COLUMNS } from "../../../../games/caper/level.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { caperMessages } from "../../../../messages/games/caper/play.ts";
import { useInterruption } from "../../../kit/attention.ts";
import { onWholePixels, StillLayer, type Surface } from "../../../kit/drawing/canvas.ts";
import { StillCanvas } from "../../../kit/drawing/StillCanvas.tsx";
import { observeSize } from "../../../kit/drawing/size.ts";
import { device } from "../../../kit/input/controls.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { CellGrid } from "../../../kit/ui/CellGrid.tsx";
import { drawStillBlocks, paintLiveBlocks } from "../paint/blocks.ts";
import { type Pen, SHEET_HEIGHT, SHEET_WIDTH, shape } from "../paint/pen.ts";
import { paintSheet } from "../paint/sheet.ts";
import { storedLook } from "../traco/storedLook.ts";
import type { LatestReport } from "../useSolver.ts";
import { cellNames } from "./cellNames.ts";
import { useCursor, useGestures } from "./input.ts";
import {
  discsOn,
  MOTIONLESS,
  paintCursor,
  paintFlights,
  paintKeyRings,
  paintReach,
  paintRoute,
  paintStart,
} from "./marks.ts";
import { spotOf } from "./strokes.ts";
import type { Tools } from "./tools.ts";

/** In CSS pixels. */
const CORNER_RADIUS = 6;
const BORDER_WIDTH = 2;
/** Of what the solver found before the latest change. */
const STALE_OPACITY = 0.35;

interface EditorSheetProps extends LatestReport {
  readonly tools: Tools;
  readonly lastTry: readonly Flight[];
}

/** The sheet being drawn on: a canvas for pointers, under buttons for keys and screen readers. */
export function EditorSheet(props: EditorSheetProps): VNode {
  const { tools, report } = props;
  const { camera } = tools;
  const level = tools.draft.level.value;
  const text = inLanguage(editorMessages);
  const ref = useRef<HTMLElement>(null);
  const reach = report?.reach;
  const names = useMemo(() => cellNames(level, reach), [level, reach, text]);

  const panning = useGestures(ref, tools);
  const cursor = useCursor(tools, names);
  useInterruption(() => tools.cancel());
  useLayoutEffect(() => {
    if (!ref.current) return;
    return observeSize(ref.current, (size) => camera.setRoom(size, level.start.column));
  }, [camera]);

  /** A focused cell would click once, where a held key should drag. */
  function onCellKey(event: KeyboardEvent): void {
    if (event.target === ref.current || (event.key !== " " && event.key !== "Enter")) return;
    event.preventDefault();
    if (event.type === "keyup") cursor.release();
    else if (!event.repeat) cursor.press();
  }

  function onPick(): void {
    cursor.press();
    cursor.release();
  }

  const { x, y, scale } = camera.placement.value;
  return (
    <section
      ref={ref}
      class="stage editor-sheet"
      tabIndex={-1}
      aria-label={text.sheet}
      data-tool={tools.tool.value}
      data-zoomed={camera.canZoomOut.value}
      onKeyDown={onCellKey}
      onKeyUp={onCellKey}
      onContextMenu={(event) => event.preventDefault()}
    >
      <SheetCanvas {...props} panning={panning} />
      <div
        class="editor-cells overlay"
        style={{
          translate: `${x}px ${y}px`,
          width: `${SHEET_WIDTH * scale}px`,
          height: `${SHEET_HEIGHT * scale}px`,
        }}
      >
        <CellGrid
          label={text.sheet}
          columns={COLUMNS}
          names={names}
          active={false}
          cursor={tools.cursor.value}
          onCursor={(cell) => tools.moveTo(spotOf(cell))}
          onPick={onPick}
        />
      </div>
    </section>
  );
}

/** While `panning`, the blocks are stretched, and not drawn afresh at every size. */
function SheetCanvas(props: EditorSheetProps & { panning: boolean }): VNode {
  const { tools, report } = props;
  const placement = tools.camera.placement.value;
  const route = tools.showsRoute.value && report?.route;
  const isKeyToBlame = report?.obstacle === "keyOutOfReach" || report?.obstacle === "keyIsDeadEnd";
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
    paintSheet(pen, level.blocks, exitLabel);
    if (report) paintReach(pen, discsOn(report.reach), opacity);
    if (isKeyToBlame) paintKeyRings(pen, level, opacity);
    paintFlights(pen, props.lastTry);
    if (route) paintRoute(pen, route, opacity);
    paintStart(pen, level, look);
    if (showsCursor) paintCursor(pen, stroke?.tool === "rectangle" ? stroke.from : cursor, cursor);
  }

  function paint(surface: Surface): void {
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
  }

  return <StillCanvas class="overlay" paint={paint} />;
}
