/** Where things are in the scene. A cell is one unit, the water is at y = 0, and row A is at -z. */
import { Vector3 } from "three";
import { isAtSea, SEA_SIZE, type Square } from "../../../../games/battleship/sea.ts";

export const HALF_SEA = SEA_SIZE / 2;
export const SEA_DEPTH = 0.5;

/** Flat things lie at these heights, so that no two of them share a plane. */
export const LAYERS = { tint: 0.006, guide: 0.012, grid: 0.02, mark: 0.035, cursor: 0.06 } as const;

/** Takes fractions, and squares outside the sea. */
export function centreOf({ row, column }: Square, height = 0): Vector3 {
  return new Vector3(column + 0.5 - HALF_SEA, height, row + 0.5 - HALF_SEA);
}

export function squareUnder(point: Vector3): Square | null {
  const square = { row: Math.floor(point.z + HALF_SEA), column: Math.floor(point.x + HALF_SEA) };
  return isAtSea(square) ? square : null;
}
