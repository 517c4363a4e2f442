import { BLOCKS, type Block, CODES, DEFEAT, VICTORY } from "./blocks.ts";
import { CellList } from "./cellList.ts";
import { Clearings } from "./clearings.ts";
import {
  CELL_COUNT,
  COLUMNS,
  cellAt,
  cellsWith,
  columnOf,
  isOnSheet,
  ROWS,
  rowOf,
} from "./level.ts";

/** What a flight asks of each cell that it enters, as bits, so that `|` joins those of two cells. */
export const TRAITS = { SOLID: 1, STICKY: 2, SLIPPERY: 4, REMOVABLE: 8, REACTS: 16 } as const;

function traitsOf({ solid, sticky, slippery, removable, onTouch }: Block): number {
  let traits = 0;
  if (solid) traits |= TRAITS.SOLID;
  if (sticky) traits |= TRAITS.STICKY;
  if (slippery) traits |= TRAITS.SLIPPERY;
  if (removable) traits |= TRAITS.REMOVABLE;
  if (onTouch) traits |= TRAITS.REACTS;
  return traits;
}

const TRAITS_BY_CODE = BLOCKS.map(traitsOf);

/** The box never gets further from the sheet than this many cells. */
const MARGIN = 2;
const GRID_WIDTH = COLUMNS + 2 * MARGIN;
const GRID_HEIGHT = ROWS + 2 * MARGIN;
const GRID_ORIGIN = MARGIN * GRID_WIDTH + MARGIN;

/** The blocks that leaps meet and change, inside a ring of cells that win or lose the game. */
export class Sheet {
  /**
   * The removable cells that the latest leap looked at, whether their block was there or gone.
   * The same leap from the same place plays out alike wherever these cells are alike.
   */
  met = new CellList();
  /** The cells that the latest leap emptied. */
  removed = this.met;
  readonly doors: readonly number[];
  readonly clearings: Clearings;

  readonly #noCells = this.met;
  readonly #original: Uint8Array;
  readonly #codes = new Uint8Array(CELL_COUNT);
  /** By cell, with a margin all round. */
  readonly #traits = new Uint8Array(GRID_WIDTH * GRID_HEIGHT);

  constructor(blocks: readonly number[]) {
    this.#original = new Uint8Array(blocks);
    this.clearings = new Clearings(this.#original);
    this.doors = cellsWith(blocks, CODES.door);
    for (let cell = 0; cell < CELL_COUNT; cell++) this.restore(cell);
  }

  /** The codes as they now stand. */
  blocks(): number[] {
    return Array.from(this.#codes);
  }

  blockAt(column: number, row: number): Block {
    if (isOnSheet(column, row)) return this.blockIn(cellAt(column, row));
    return row >= ROWS ? DEFEAT : VICTORY;
  }

  blockIn(cell: number): Block {
    if (BLOCKS[this.#original[cell]].removable) this.met = this.met.plus(cell);
    return BLOCKS[this.#codes[cell]];
  }

  /** Quicker than `blockAt`, and adds nothing to `met`. The ring has no traits. */
  traitsAt(column: number, row: number): number {
    return this.#traits[GRID_ORIGIN + row * GRID_WIDTH + column];
  }

  /** Adds the cell to `met`, if it is removable. */
  notice(column: number, row: number): void {
    if (this.traitsAt(column, row) & TRAITS.REMOVABLE) {
      this.met = this.met.plus(cellAt(column, row));
    }
  }

  /** Empties a cell as part of the latest leap. */
  remove(cell: number): void {
    this.empty(cell);
    this.removed = this.removed.plus(cell);
  }

  /** Empties a cell outside any leap, as a search does to set up a state. */
  empty(cell: number): void {
    // It stays removable, since a leap that passes here depends on its being gone.
    this.#set(cell, CODES.empty, TRAITS.REMOVABLE);
  }

  restore(cell: number): void {
    const code = this.#original[cell];
    this.#set(cell, code, TRAITS_BY_CODE[code]);
  }

  beginLeap(): void {
    this.met = this.#noCells;
    this.removed = this.#noCells;
  }

  /** Puts back what the latest leap removed, so that a search can try the next on one sheet. */
  undoLeap(): void {
    this.rewind(this.#noCells, this.#noCells);
  }

  /** Goes back to the point in the latest leap at which `met` and `removed` were these. */
  rewind(met: CellList, removed: CellList): void {
    if (removed !== this.removed) this.#restoreFrom(removed.cells.length);
    this.met = met;
    this.removed = removed;
  }

  #restoreFrom(first: number): void {
    const { cells } = this.removed;
    for (let index = first; index < cells.length; index++) this.restore(cells[index]);
  }

  #set(cell: number, code: number, traits: number): void {
    this.#codes[cell] = code;
    this.#traits[GRID_ORIGIN + rowOf(cell) * GRID_WIDTH + columnOf(cell)] = traits;
  }
}
