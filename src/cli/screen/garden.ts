/** A fenced board with apples, at two columns to a cell so that cells are square. */
import type { GridShape } from "../../core/grid.ts";
import { bold, inverse, paint } from "./paint.ts";
import { type Picture, rowsOf } from "./picture.ts";

const FENCE = { across: "─", down: "│" };
const OPEN_EDGE = { across: "·", down: ":" };

export const APPLE = bold(paint("red", "()"));
export const CRASH = inverse(paint("red", "XX"));

export function emptyCells({ width, height }: GridShape): string[] {
  return Array<string>(width * height).fill("  ");
}

/** Edges that join are dotted. */
export function fenced(cells: readonly string[], { width, mode }: GridShape): Picture {
  const { across, down } = mode === "wrap" ? OPEN_EDGE : FENCE;
  const edge = across.repeat(2 * width);
  const side = paint("grey", down);
  const rows = rowsOf(cells, width).map((row) => side + row.join("") + side);
  return [paint("grey", `┌${edge}┐`), ...rows, paint("grey", `└${edge}┘`)];
}
