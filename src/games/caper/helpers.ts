/** Helpers for written bots. */
import { coreError } from "../../core/coreErrors.ts";
import { checkView, type HelperBoard } from "../../core/helperBoard.ts";
import type { Place } from "./box.ts";
import { COLUMNS, cellAt, isOnSheet, ROWS } from "./level.ts";
import { formatLeap, LEAPS, parseLeap } from "./notation.ts";
import { type CaperView, play, view as viewOf } from "./rules.ts";
import { BLOCK } from "./tuning.ts";

/** The cell that the feet are in, just above what they stand on. It is `null` off the sheet. */
export function cellOfPlace({ x, y }: Place): number | null {
  const column = Math.floor(x / BLOCK);
  const row = Math.floor((y - 1) / BLOCK);
  return isOnSheet(column, row) ? cellAt(column, row) : null;
}

export const caperBoard: HelperBoard<CaperView> = {
  ownField: "blocks",
  grid: () => ({ width: COLUMNS, height: ROWS, mode: "walls" }),
  myCell: (view) => cellOfPlace(view.place),
};

/** Every move, from left to right and from weak to strong. */
export function allLeaps(view: CaperView): string[] {
  checkView("allLeaps", caperBoard, view);
  return LEAPS.map(formatLeap);
}

/** The view as it would be after a leap. The real match does not change. */
export function tryLeap(view: CaperView, leap: string): CaperView {
  checkView("tryLeap", caperBoard, view);
  if (view.outcome) throw coreError("match-over");
  // The view hides nothing, so it serves as the state.
  return viewOf(play(view, view.seat, parseLeap(leap)), view.seat);
}
