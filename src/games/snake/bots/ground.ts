import { DIRECTIONS, neighbour, OUTSIDE } from "../../../core/grid.ts";
import type { SnakeView } from "../rules.ts";

/** A board's cells and how they join, with a maze's obstacles counted as outside. */
export interface Ground {
  readonly width: number;
  readonly height: number;
  readonly wraps: boolean;
  /** All cells but the obstacles. */
  readonly floor: readonly number[];
  /** The cell reached from `cell` by `DIRECTIONS[way]`, at `cell * 4 + way`; or `OUTSIDE`. */
  readonly exits: Int16Array;
  /** By cell, its `x` and its `y`. */
  readonly columns: Int16Array;
  readonly rows: Int16Array;
}

/**
 * Gives the cells to visit next, or none when every step is fatal. Only the last of them may hold an
 * apple. `body` is head first, and `apples` are nearest first.
 */
export type Planner = (body: readonly number[], apples: readonly number[]) => number[];

export const WAYS = DIRECTIONS.length;

export function groundOf({ setup, walls }: SnakeView): Ground {
  const { width, height, mode } = setup;
  const blocked = new Set(walls);
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  const floor = cells.filter((cell) => !blocked.has(cell));
  const columns = Int16Array.from(cells, (cell) => cell % width);
  const rows = Int16Array.from(cells, (cell) => Math.floor(cell / width));

  const exits = new Int16Array(width * height * WAYS).fill(OUTSIDE);
  for (const cell of floor) {
    for (const [way, direction] of DIRECTIONS.entries()) {
      const next = neighbour(setup, cell, direction);
      if (!blocked.has(next)) exits[cell * WAYS + way] = next;
    }
  }
  return { width, height, wraps: mode === "wrap", floor, exits, columns, rows };
}

export function neighboursOf({ exits }: Ground, cell: number): number[] {
  return [...exits.subarray(cell * WAYS, (cell + 1) * WAYS)].filter((next) => next !== OUTSIDE);
}

/** The snake, head first, once it has followed `route` and eaten at its end. */
export function afterEating(body: readonly number[], route: readonly number[]): number[] {
  return [...route]
    .reverse()
    .concat(body)
    .slice(0, body.length + 1);
}

/** In any order. */
export function areSameCells(some: readonly number[], others: readonly number[]): boolean {
  return some.length === others.length && some.every((cell) => others.includes(cell));
}

/** Ignores obstacles. The search asks so often that it reads tables instead of dividing. */
export function stepsApart(ground: Ground, one: number, other: number): number {
  const { width, height, wraps, columns, rows } = ground;
  const across = Math.abs(columns[one] - columns[other]);
  const down = Math.abs(rows[one] - rows[other]);
  return wraps ? Math.min(across, width - across) + Math.min(down, height - down) : across + down;
}
