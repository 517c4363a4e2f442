/** What a game tells the lab about its cells: which values of a view are cells, and where they lie. */

/** In CSS pixels. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Gives the cell, as a number or a name, that a value stands for. `key` is its index in a list. */
export type CellReader = (value: never, key: string) => unknown;

export const itsValue: CellReader = (value) => value;
/** For a list that has one item for each cell of the board. */
export const itsIndex: CellReader = (_, key) => Number(key);

/** One grid of cells on the stage. */
export interface StageGrid {
  /** Finds the element that it is drawn on. */
  readonly selector: string;
  /** Where it lies in an element of this size, if it does not fill it. */
  boxIn?(width: number, height: number): Box;
  /** The values that are cells of this grid, by their path in the view. `*` is any item of a list. */
  readonly values: Readonly<Record<string, CellReader>>;
}
