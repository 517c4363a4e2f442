/** What a view tells a shooter about the enemy's sea. */
import { CELL_NAMES, CELLS, cellsAround } from "./sea.ts";
import { SHIP_LENGTHS } from "./ships.ts";
import type { BattleshipView } from "./view.ts";

/** No ship afloat can be there: water, a sunk ship, or beside one where ships may not touch. */
export const CLEAR = 0;
export const UNKNOWN = 1;
/** A "wound" is a cell that was hit, on a ship that is still afloat. */
export const WOUND = 2;

export interface Knowledge {
  /** `CLEAR`, `UNKNOWN` or `WOUND`, by cell. */
  readonly cells: Uint8Array;
  readonly wounds: readonly number[];
  /** Of the ships afloat, shortest first. */
  readonly lengths: readonly number[];
  readonly touching: boolean;
}

const CELL_BY_NAME = new Map(CELL_NAMES.map((name, cell) => [name, cell]));
const AROUND = CELLS.map(cellsAround);

export function cellNamed(name: string): number {
  return CELL_BY_NAME.get(name) ?? -1;
}

export function knowledgeOf({ shots, sunk, afloat, setup }: BattleshipView): Knowledge {
  const cells = new Uint8Array(CELLS.length).fill(UNKNOWN);
  for (const { cell, answer } of shots) cells[cellNamed(cell)] = answer === "water" ? CLEAR : WOUND;

  for (const cell of sunk.flatMap((ship) => ship.cells.map(cellNamed))) {
    for (const cleared of setup.touching ? [cell] : AROUND[cell]) cells[cleared] = CLEAR;
  }

  return {
    cells,
    wounds: CELLS.filter((cell) => cells[cell] === WOUND),
    lengths: afloat.map((kind) => SHIP_LENGTHS[kind]).sort((one, other) => one - other),
    touching: setup.touching,
  };
}

export function unknownCells({ cells }: Knowledge): number[] {
  return CELLS.filter((cell) => cells[cell] === UNKNOWN);
}
