import type { VNode } from "preact";
import { CODES } from "../../../../games/caper/blocks.ts";
import { CELL_COUNT, cellAt } from "../../../../games/caper/level.ts";
import type { Surface } from "../../../kit/drawing/canvas.ts";
import { StillCanvas } from "../../../kit/drawing/StillCanvas.tsx";
import { paintLiveBlocks, paintStillBlocks } from "../paint/blocks.ts";
import { TILE } from "../paint/pen.ts";
import { MOTIONLESS } from "./marks.ts";

/** In points, so that an outline is not cut. */
const MARGIN = 3;

/** A block as the game draws it when it stands alone. */
export function Swatch({ code }: { code: number }): VNode {
  function paint(surface: Surface): void {
    const blocks = Array<number>(CELL_COUNT).fill(CODES.empty);
    blocks[cellAt(1, 1)] = code;
    const scale = surface.width / (TILE + 2 * MARGIN);
    surface.context.scale(scale, scale);
    surface.context.translate(MARGIN - TILE, MARGIN - TILE);
    paintStillBlocks(surface, blocks);
    paintLiveBlocks(surface, blocks, MOTIONLESS);
  }
  return <StillCanvas paint={paint} />;
}
