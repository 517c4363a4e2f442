import { BLOCKS, type Block, CODES, DEFEAT, VICTORY } from "./blocks.ts";
import { CellSet } from "./cellSet.ts";
import { Clearings } from "./clearings.ts";
import { cellAt, isOnSheet, ROWS } from "./level.ts";

/** The blocks that leaps meet and change, inside a ring of cells that win or lose the game. */
export class Sheet {
  /**
   * The removable cells that the latest leap looked at, whether their block was there or gone.
   * The same leap from the same place plays out alike wherever these cells are alike.
   */
  readonly met = new CellSet();
  /** The cells that the latest leap emptied. */
  readonly removed = new CellSet();
  readonly doors: readonly number[];
  readonly clearings: Clearings;

  readonly #original: Uint8Array;
  readonly #codes: Uint8Array;

  constructor(blocks: readonly number[]) {
    this.#original = Uint8Array.from(blocks);
    this.#codes = this.#original.slice();
    this.clearings = new Clearings(this.#original);
    this.doors = [...blocks.keys()].filter((cell) => blocks[cell] === CODES.door);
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
    if (BLOCKS[this.#original[cell]].removable) this.met.add(cell);
    return BLOCKS[this.#codes[cell]];
  }

  remove(cell: number): void {
    this.#codes[cell] = CODES.empty;
    this.removed.add(cell);
  }

  restore(cell: number): void {
    this.#codes[cell] = this.#original[cell];
  }

  beginLeap(): void {
    this.met.clear();
    this.removed.clear();
  }

  /** Puts back what the latest leap removed, so that a search can try the next on one sheet. */
  undoLeap(): void {
    for (let index = 0; index < this.removed.size; index++) this.restore(this.removed.at(index));
  }
}
