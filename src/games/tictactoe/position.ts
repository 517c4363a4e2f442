/** A position as the side to move sees it: what bots reason about. */
import { type Bitboard, completedLines, type Grid, gridOf } from "./grid.ts";
import { MARKS, type TictactoeView } from "./rules.ts";

export interface Position {
  readonly grid: Grid;
  readonly mine: Bitboard;
  readonly theirs: Bitboard;
}

export function positionOf(view: TictactoeView): Position {
  const grid = gridOf(view.setup);
  let mine = 0n;
  let theirs = 0n;
  for (const [cell, mark] of view.cells.entries()) {
    if (mark === MARKS[view.turn]) mine |= grid.bits[cell];
    else if (mark) theirs |= grid.bits[cell];
  }
  return { grid, mine, theirs };
}

export function freeCells({ grid, mine, theirs }: Position): number[] {
  const taken = mine | theirs;
  return [...grid.bits.keys()].filter((cell) => !(taken & grid.bits[cell]));
}

/** The position that the opponent faces once `cell` is marked. */
export function afterMove({ grid, mine, theirs }: Position, cell: number): Position {
  return { grid, mine: theirs, theirs: mine | grid.bits[cell] };
}

export function winsAt({ grid, mine }: Position, cell: number): boolean {
  return completedLines(grid, mine | grid.bits[cell], cell).length > 0;
}

export function blocksAt({ grid, mine, theirs }: Position, cell: number): boolean {
  return winsAt({ grid, mine: theirs, theirs: mine }, cell);
}
