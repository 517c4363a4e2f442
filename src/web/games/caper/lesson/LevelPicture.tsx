import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { firstFall } from "../../../../games/caper/flight.ts";
import { COLUMNS, type Level, nearestCell } from "../../../../games/caper/level.ts";
import { caperMessages } from "../../../../messages/games/caper/play.ts";
import { StillLayer, useCanvas } from "../../../kit/drawing/canvas.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { describeSheet } from "../Board.tsx";
import { MOTIONLESS, paintStart } from "../editor/marks.ts";
import { drawStillBlocks, paintLiveBlocks } from "../paint/blocks.ts";
import { type Pen, SHEET_WIDTH } from "../paint/pen.ts";
import { paintSheet } from "../paint/sheet.ts";
import { storedLook } from "../traco/storedLook.ts";

interface LevelPictureProps {
  readonly level: Level;
  readonly paintOver: (pen: Pen) => void;
  readonly onPick?: (cell: number) => void;
}

/** A level as the game paints it, standing still. */
export function LevelPicture({ level, paintOver, onPick }: LevelPictureProps): VNode {
  const [still] = useState(() => new StillLayer());
  const exitLabel = inLanguage(caperMessages).exit;
  const look = storedLook.value;

  const { ref } = useCanvas((surface) => {
    const scale = surface.width / SHEET_WIDTH;
    drawStillBlocks(surface, still, level.blocks, scale);
    surface.context.scale(scale, scale);
    paintLiveBlocks(surface, level.blocks, MOTIONLESS);
    paintSheet(surface, level.blocks, exitLabel);
    paintStart(surface, level, look);
    paintOver(surface);
    return false;
  });

  function onClick(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const size = event.currentTarget.clientWidth / COLUMNS;
    onPick?.(nearestCell(Math.floor(event.offsetX / size), Math.floor(event.offsetY / size)));
  }

  return (
    <canvas
      ref={ref}
      class="lesson-sheet"
      role="img"
      aria-label={describeSheet(firstFall(level))}
      data-pickable={onPick && true}
      onClick={onClick}
    />
  );
}
