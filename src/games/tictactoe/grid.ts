/**
 * The fixed facts of a board's size: the names of its cells and the masks that win.
 *
 * A bitboard is a whole number with bit `row * width + column` set for each cell that it holds.
 */
import { formatSquare } from "./notation.ts";

export type Bitboard = bigint;

export interface TictactoeSetup {
  readonly width: number;
  readonly height: number;
  /** How many marks in a row win. */
  readonly line: number;
}

export interface Line {
  readonly mask: Bitboard;
  /** From one end to the other. */
  readonly cells: readonly number[];
}

export interface Grid {
  readonly names: readonly string[];
  /** The bitboard of each cell alone. */
  readonly bits: readonly Bitboard[];
  readonly full: Bitboard;
  /** Eight on 3×3. */
  readonly lines: readonly Line[];
  readonly linesThrough: readonly (readonly Line[])[];
}

/** Across, down and the two diagonals, as steps in row and column. */
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

const grids = new Map<string, Grid>();

export function gridOf(setup: TictactoeSetup): Grid {
  const key = `${setup.width}x${setup.height}:${setup.line}`;
  let grid = grids.get(key);
  if (!grid) {
    grid = buildGrid(setup);
    grids.set(key, grid);
  }
  return grid;
}

/** The lines through `cell` that `marks` covers. */
export function completedLines(grid: Grid, marks: Bitboard, cell: number): Line[] {
  return grid.linesThrough[cell].filter(({ mask }) => (marks & mask) === mask);
}

function buildGrid(setup: TictactoeSetup): Grid {
  const { width, height } = setup;
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  const lines = cells.flatMap((cell) => linesFrom(setup, cell));
  return {
    names: cells.map((cell) =>
      formatSquare({ row: Math.floor(cell / width), column: cell % width }),
    ),
    bits: cells.map((cell) => bitboardOf([cell])),
    full: bitboardOf(cells),
    lines,
    linesThrough: cells.map((cell) => lines.filter((line) => line.cells.includes(cell))),
  };
}

/** Works in rows and columns, so that no line wraps round an edge. */
function linesFrom({ width, height, line }: TictactoeSetup, first: number): Line[] {
  const lines: Line[] = [];
  for (const [down, across] of DIRECTIONS) {
    const lastRow = Math.floor(first / width) + down * (line - 1);
    const lastColumn = (first % width) + across * (line - 1);
    if (lastRow >= height || lastColumn < 0 || lastColumn >= width) continue;

    const cells = Array.from({ length: line }, (_, step) => first + step * (down * width + across));
    lines.push({ cells, mask: bitboardOf(cells) });
  }
  return lines;
}

function bitboardOf(cells: readonly number[]): Bitboard {
  return cells.reduce((board, cell) => board | (1n << BigInt(cell)), 0n);
}
