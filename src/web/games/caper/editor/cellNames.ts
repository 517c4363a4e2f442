import { BLOCK_NAMES } from "../../../../games/caper/blocks.ts";
import { middleColumn, middleRow, type Place } from "../../../../games/caper/box.ts";
import { columnOf, type Level, nearestCell, rowOf } from "../../../../games/caper/level.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { cellOf } from "./strokes.ts";

const COLUMN_LETTERS = "ABCDEFGHIJKLMNOPQRST";

/** Each cell in words, for screen readers: "J13, Empty, start, within reach". */
export function cellNames({ blocks, start }: Level, reach: readonly Place[] = []): string[] {
  const text = inLanguage(editorMessages);
  const reached = new Set(reach.map(({ x, y }) => nearestCell(middleColumn(x), middleRow(y))));

  return blocks.map((code, cell) => {
    const parts = [
      `${COLUMN_LETTERS[columnOf(cell)]}${rowOf(cell) + 1}`,
      text.blocks[BLOCK_NAMES[code]],
      cell === cellOf(start) && text.startHere,
      reached.has(cell) && text.withinReach,
    ];
    return parts.filter(Boolean).join(", ");
  });
}
