import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { COLUMNS, type Level } from "../../../../games/caper/level.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { useInterruption } from "../../../kit/attention.ts";
import { observeSize } from "../../../kit/drawing/size.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { CellGrid } from "../../../kit/ui/CellGrid.tsx";
import { SHEET_HEIGHT, SHEET_WIDTH } from "../paint/pen.ts";
import type { Camera } from "./camera.ts";
import { cellNames } from "./cellNames.ts";
import { type Overlays, SheetCanvas } from "./SheetCanvas.tsx";
import { spotOf } from "./strokes.ts";
import type { Tools } from "./tools.ts";
import { useCursor } from "./useCursor.ts";
import { useGestures } from "./useGestures.ts";

interface EditorSheetProps extends Overlays {
  /** Without the stroke under way. */
  readonly level: Level;
  readonly tools: Tools;
  readonly camera: Camera;
}

/** The sheet being drawn on: a canvas for pointers, under buttons for keys and screen readers. */
export function EditorSheet({ level, tools, camera, ...overlays }: EditorSheetProps): VNode {
  const text = inLanguage(editorMessages);
  const ref = useRef<HTMLElement>(null);
  const reach = overlays.report?.reach;
  const names = useMemo(() => cellNames(level, reach), [level, reach, text]);

  const panning = useGestures(ref, tools, camera);
  const cursor = useCursor(tools, camera, names);
  useInterruption(() => tools.cancel());
  useLayoutEffect(() => {
    if (!ref.current) return;
    return observeSize(ref.current, (size) => {
      camera.room.value = size;
    });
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

  const placement = camera.placement.value;
  const { x, y, scale } = placement;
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
      <SheetCanvas tools={tools} placement={placement} panning={panning} {...overlays} />
      <div
        class="editor-cells"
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
