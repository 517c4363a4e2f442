/** From a value in a view to the cells that it stands for. A path is such as `players.0.cells.2`. */
import { findCell, type HelperBoard } from "../../../../../core/helperBoard.ts";
import type { StageGrid } from "../../../../play/labCells.ts";

function patternOf(path: string): string {
  return path.replace(/\.\d+/g, ".*");
}

export function membersOf(value: unknown): [string, unknown][] {
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}

export function isCell(grids: readonly StageGrid[], path: string): boolean {
  return grids.some(({ values }) => patternOf(path) in values);
}

/** Whether the value at this path is a cell, or may hold some. */
export function holdsCells(grids: readonly StageGrid[], path: string): boolean {
  const start = `${patternOf(path)}.`;
  return grids.some(({ values }) => Object.keys(values).some((key) => `${key}.`.startsWith(start)));
}

/** The cells of `grid` that the value at this path is, or holds. */
export function cellsAt(
  board: HelperBoard,
  grid: StageGrid,
  view: unknown,
  path: string,
): number[] {
  function cellsIn(value: unknown, at: string, key: string): number[] {
    const read = grid.values[patternOf(at)];
    if (!read)
      return membersOf(value).flatMap(([name, each]) => cellsIn(each, `${at}.${name}`, name));
    const cell = findCell(board, view, read(value as never, key));
    return cell === null ? [] : [cell];
  }

  const keys = path.split(".");
  let value = view;
  for (const key of keys) value = (value as Record<string, unknown> | null | undefined)?.[key];
  // The match may have moved on to a position in which the path leads nowhere.
  if (value === undefined) return [];
  return [...new Set(cellsIn(value, path, keys[keys.length - 1]))];
}
