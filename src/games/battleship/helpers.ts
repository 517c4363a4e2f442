/** Helpers for written bots. */
import { checkView, type HelperBoard } from "../../core/helperBoard.ts";
import { CELL_NAMES, SEA_SIZE } from "./sea.ts";
import type { BattleshipView } from "./view.ts";

export const battleshipBoard: HelperBoard<BattleshipView> = {
  ownField: "shots",
  grid: () => ({ width: SEA_SIZE, height: SEA_SIZE, mode: "walls" }),
  firstColumn: 0,
};

/** The cells that have not been fired at, row by row. */
export function openCells(view: BattleshipView): string[] {
  checkView("openCells", battleshipBoard, view);
  const tried = new Set(view.shots.map((shot) => shot.cell));
  return CELL_NAMES.filter((cell) => !tried.has(cell));
}

/** The cells that were hit on ships that have not sunk, oldest first. */
export function hitsAfloat(view: BattleshipView): string[] {
  checkView("hitsAfloat", battleshipBoard, view);
  const wrecks = view.sunk.flatMap((ship) => ship.cells);
  const hits = view.shots.filter((shot) => shot.answer === "hit").map((shot) => shot.cell);
  return hits.filter((cell) => !wrecks.includes(cell));
}
