/** Where the board lies on its canvas. Everything on it is measured in cells. */
import { type Direction, type GridShape, OFFSETS } from "../../../core/grid.ts";

/** In cells from the board's top left corner. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

/** Room round the board for its fence, as a share of the longer side. */
const MARGIN_SHARE = 0.022;

export function marginOf({ width, height }: GridShape): number {
  return Math.max(width, height) * MARGIN_SHARE;
}

/** The canvas's width over its height. */
export function aspectOf(setup: GridShape): number {
  const margins = 2 * marginOf(setup);
  return (setup.width + margins) / (setup.height + margins);
}

/** In CSS pixels, on a canvas of this width. */
export function cellSize(setup: GridShape, canvasWidth: number): number {
  return canvasWidth / (setup.width + 2 * marginOf(setup));
}

/** Where the cells lie inside the fence, in CSS pixels, on a canvas of this width. */
export function lawnIn(
  setup: GridShape,
  canvasWidth: number,
): Place & { width: number; height: number } {
  const size = cellSize(setup, canvasWidth);
  const margin = marginOf(setup) * size;
  return { x: margin, y: margin, width: setup.width * size, height: setup.height * size };
}

export function centreOf({ width }: GridShape, cell: number): Place {
  return { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
}

export function shifted(place: Place, direction: Direction, cells: number): Place {
  return { x: place.x + OFFSETS[direction].x * cells, y: place.y + OFFSETS[direction].y * cells };
}

/** The place under a point of the window, which may be off the board. */
export function placeUnder(setup: GridShape, canvas: DOMRect, point: Place): Place {
  const size = cellSize(setup, canvas.width);
  const margin = marginOf(setup);
  return { x: (point.x - canvas.x) / size - margin, y: (point.y - canvas.y) / size - margin };
}
