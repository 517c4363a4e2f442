/** What each tool does to a level. Whatever is drawn, the result is a level that can be saved. */

import { canStartIn } from "../../../../games/caper/blocks.ts";
import {
  cellAt,
  columnOf,
  isOnSheet,
  type Level,
  levelWithFloor,
  nearestCell,
  ROWS,
  rowOf,
} from "../../../../games/caper/level.ts";

export type DrawingTool = "brush" | "rectangle" | "fill" | "start";

/** A column and a row, which may lie off the sheet. */
export type Spot = Level["start"];

/** One press, drag and release, which is one step of the undo history. */
export interface Stroke {
  readonly tool: DrawingTool;
  readonly code: number;
  readonly from: Spot;
  readonly to: Spot;
  readonly before: Level;
  readonly after: Level;
}

/** A floor to stand on, and nothing else. */
export const BLANK_LEVEL = levelWithFloor(ROWS - 1);

export function spotOf(cell: number): Spot {
  return { column: columnOf(cell), row: rowOf(cell) };
}

export function cellOf({ column, row }: Spot): number {
  return nearestCell(column, row);
}

export function beginStroke(level: Level, tool: DrawingTool, code: number, at: Spot): Stroke {
  return extendStroke({ tool, code, from: at, to: at, before: level, after: level }, at);
}

export function extendStroke(stroke: Stroke, to: Spot): Stroke {
  return { ...stroke, to, after: levelAfter(stroke, to) };
}

function levelAfter(stroke: Stroke, to: Spot): Level {
  const { code, from, before, after } = stroke;
  switch (stroke.tool) {
    case "brush":
      return painted(after, cellsAlong(stroke.to, to), code);
    case "rectangle":
      return painted(before, cellsBetween(from, to), code);
    case "fill":
      return painted(before, regionAround(before, from), code);
    case "start":
      return canStartIn(after.blocks[cellOf(to)]) ? { ...after, start: spotOf(cellOf(to)) } : after;
  }
}

/** Skips the start's cell if the Traço could not stand in this block. */
export function painted(level: Level, cells: Iterable<number>, code: number): Level {
  const blocks = [...level.blocks];
  for (const cell of cells) {
    if (cell !== cellOf(level.start) || canStartIn(code)) blocks[cell] = code;
  }
  return { ...level, blocks };
}

/** A fast pointer reports few places, so the cells between two of them are painted too. */
function cellsAlong(from: Spot, to: Spot): number[] {
  const [across, down] = [to.column - from.column, to.row - from.row];
  const steps = Math.max(Math.abs(across), Math.abs(down), 1);

  const cells: number[] = [];
  for (let step = 0; step <= steps; step++) {
    const column = Math.round(from.column + (across * step) / steps);
    const row = Math.round(from.row + (down * step) / steps);
    if (isOnSheet(column, row)) cells.push(cellAt(column, row));
  }
  return cells;
}

function cellsBetween(one: Spot, other: Spot): number[] {
  const cells: number[] = [];
  for (let row = Math.min(one.row, other.row); row <= Math.max(one.row, other.row); row++) {
    cells.push(...cellsAlong({ column: one.column, row }, { column: other.column, row }));
  }
  return cells;
}

/** The cells of one kind that join `spot` side to side. */
function regionAround({ blocks }: Level, spot: Spot): Set<number> {
  const code = blocks[cellOf(spot)];
  const region = new Set([cellOf(spot)]);
  for (const cell of region) {
    const { column, row } = spotOf(cell);
    const neighbours = [-1, 1].flatMap((step) => [
      nearestCell(column + step, row),
      nearestCell(column, row + step),
    ]);
    for (const neighbour of neighbours) {
      if (blocks[neighbour] === code) region.add(neighbour);
    }
  }
  return region;
}

export function blocksChanged(before: Level, after: Level): number {
  return after.blocks.filter((code, cell) => code !== before.blocks[cell]).length;
}
