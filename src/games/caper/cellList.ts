/**
 * Cells in the order in which they were first added. A list never changes, and lists that grow
 * from one empty list are shared, so two with the same cells are the same object. A search can
 * then compare them with `===`, and keep them without copying.
 */
export class CellList {
  readonly cells: readonly number[];
  readonly #afterAdding = new Map<number, CellList>();

  constructor(cells: readonly number[] = []) {
    this.cells = cells;
  }

  plus(cell: number): CellList {
    return this.#afterAdding.get(cell) ?? this.#addFirstTime(cell);
  }

  #addFirstTime(cell: number): CellList {
    const list = this.cells.includes(cell) ? this : new CellList(this.cells.concat(cell));
    this.#afterAdding.set(cell, list);
    return list;
  }
}
