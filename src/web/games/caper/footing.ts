/** What holds the Traço where it stands. */
import { BLOCK_NAMES, type BlockName } from "../../../games/caper/blocks.ts";
import { bottomRow, columnUnderfoot, isGlueBeside, NO_COLUMN } from "../../../games/caper/box.ts";
import type { Position } from "../../../games/caper/flight.ts";
import { cellAt } from "../../../games/caper/level.ts";
import { Sheet } from "../../../games/caper/sheet.ts";
import { HALF_WIDTH } from "../../../games/caper/tuning.ts";
import { type Point, pointOf } from "./paint/pen.ts";

/** In radians. On glue it hangs by its feet, with its head away from the wall. */
const TILT_ON_GLUE = 0.4;

export interface Footing {
  readonly ground: { readonly cell: number; readonly name: BlockName } | null;
  /** The point of the wall that it clings to. */
  readonly glue: Point | null;
  readonly tilt: number;
}

export function footingOf({ blocks, place: { x, y } }: Position): Footing {
  const sheet = new Sheet(blocks);
  const column = columnUnderfoot(sheet, x, y);
  if (column !== NO_COLUMN) {
    const cell = cellAt(column, bottomRow(y) + 1);
    return { ground: { cell, name: BLOCK_NAMES[blocks[cell]] }, glue: null, tilt: 0 };
  }

  const side = ([-1, 1] as const).find((way) => isGlueBeside(sheet, x, y, way));
  if (!side) return { ground: null, glue: null, tilt: 0 };
  return {
    ground: null,
    glue: pointOf({ x: x + side * HALF_WIDTH, y }),
    tilt: -side * TILT_ON_GLUE,
  };
}
