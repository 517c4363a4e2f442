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
  const floor = Array.from({ length: width * height }, (_, cell) => cell).filter(
    (cell) => !blocked.has(cell),
  );

  const exits = new Int16Array(width * height * WAYS).fill(OUTSIDE);
  for (const cell of floor) {
    for (const [way, direction] of DIRECTIONS.entries()) {
      const next = neighbour(setup, cell, direction);
      if (!blocked.has(next)) exits[cell * WAYS + way] = next;
    }
  }
  return { width, height, wraps: mode === "wrap", floor, exits };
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

/** Ignores obstacles and joined edges. */
export function stepsApart({ width }: Ground, one: number, other: number): number {
  const down = Math.floor(one / width) - Math.floor(other / width);
  return Math.abs((one % width) - (other % width)) + Math.abs(down);
}
