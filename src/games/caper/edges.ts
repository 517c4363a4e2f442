/** Where the sheet is open: the exits, and the gaps in the bottom edge. */
import { BLOCKS, CODES } from "./blocks.ts";
import { COLUMNS, cellAt, ROWS } from "./level.ts";

export type Edge = "top" | "left" | "right" | "bottom";

/** A stretch of an edge, in blocks from its top or left end. */
export interface Opening {
  readonly edge: Edge;
  readonly from: number;
  readonly to: number;
}

const CELLS: Readonly<Record<Edge, readonly number[]>> = {
  top: Array.from({ length: COLUMNS }, (_, column) => cellAt(column, 0)),
  left: Array.from({ length: ROWS }, (_, row) => cellAt(0, row)),
  right: Array.from({ length: ROWS }, (_, row) => cellAt(COLUMNS - 1, row)),
  bottom: Array.from({ length: COLUMNS }, (_, column) => cellAt(column, ROWS - 1)),
};

export function openingsIn(blocks: readonly number[], edge: Edge): Opening[] {
  const openings: Opening[] = [];
  for (const [index, cell] of CELLS[edge].entries()) {
    if (BLOCKS[blocks[cell]].solid || blocks[cell] === CODES.bomb) continue;

    const continued = openings.at(-1)?.to === index ? openings.pop() : undefined;
    openings.push({ edge, from: continued?.from ?? index, to: index + 1 });
  }
  return openings;
}

export function exitsOf(blocks: readonly number[]): Opening[] {
  return (["top", "left", "right"] as const).flatMap((edge) => openingsIn(blocks, edge));
}

/** The blocks as they will stand once a key is taken. */
export function withDoorsOpen(blocks: readonly number[]): number[] {
  return blocks.map((code) => (code === CODES.door ? CODES.empty : code));
}
