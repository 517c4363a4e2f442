import { CELL_COUNT } from "./level.ts";

/** A set of cells that allocates nothing once made, as a search empties it for every leap. */
export class CellSet {
  readonly #members = new Uint16Array(CELL_COUNT);
  readonly #present = new Uint8Array(CELL_COUNT);
  #size = 0;

  get size(): number {
    return this.#size;
  }

  /** Members keep the order in which they were first added. */
  at(index: number): number {
    return this.#members[index];
  }

  toArray(): number[] {
    const cells: number[] = [];
    for (let index = 0; index < this.#size; index++) cells.push(this.#members[index]);
    return cells;
  }

  /** The same cells, in the same order. */
  equals(cells: readonly number[]): boolean {
    if (cells.length !== this.#size) return false;
    for (let index = 0; index < cells.length; index++) {
      if (cells[index] !== this.#members[index]) return false;
    }
    return true;
  }

  add(cell: number): void {
    if (this.#present[cell]) return;
    this.#present[cell] = 1;
    this.#members[this.#size++] = cell;
  }

  clear(): void {
    while (this.#size > 0) this.#present[this.#members[--this.#size]] = 0;
  }
}
