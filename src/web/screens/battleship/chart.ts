/** What is known of one sea: all that a board needs to draw it. */
import { CELL_NAMES, type Square, squareOf } from "../../../games/battleship/sea.ts";
import type { BattleshipView, Ship, Shot } from "../../../games/battleship/view.ts";

export interface ChartedShip extends Ship {
  readonly sunk: boolean;
}

export interface Chart {
  /** In the order fired. */
  readonly shots: readonly Shot[];
  readonly ships: readonly ChartedShip[];
}

/** Where the aim starts. */
export const MIDDLE: Square = { row: 4, column: 4 };

/** The enemy's sea: sunk ships during play, and the whole fleet at the end. */
export function enemyChart({ shots, sunk, afloat, enemyFleet }: BattleshipView): Chart {
  const ships = (enemyFleet ?? sunk).map((ship) => ({
    ...ship,
    sunk: !afloat.includes(ship.kind),
  }));
  return { shots, ships };
}

export function squareNamed(name: string): Square {
  return squareOf(CELL_NAMES.indexOf(name));
}

export function shipOn(chart: Chart, cell: string): ChartedShip | undefined {
  return chart.ships.find((ship) => ship.cells.includes(cell));
}

export function liesAcross({ cells }: Ship): boolean {
  return squareNamed(cells[0]).row === squareNamed(cells[1]).row;
}

/** The one shot that turns `before` into `after`, if that is how they differ. */
export function addedShot(before: Chart, after: Chart): Shot | undefined {
  const continues = before.shots.every((shot, index) => shot.cell === after.shots[index]?.cell);
  const oneMore = after.shots.length === before.shots.length + 1;
  return continues && oneMore ? after.shots.at(-1) : undefined;
}
