/** Helpers for written bots. */
import { quote } from "../../core/errors.ts";
import { otherSeat } from "../../core/game.ts";
import {
  type Cell,
  checkCell,
  checkView,
  type HelperBoard,
  helperError,
} from "../../core/helperBoard.ts";
import { gridOf } from "./grid.ts";
import { MARKS, type Mark, type TictactoeView } from "./rules.ts";

export const tictactoeBoard: HelperBoard<TictactoeView> = {
  ownField: "winningLines",
  grid: ({ setup }) => ({ width: setup.width, height: setup.height, mode: "walls" }),
  firstColumn: 1,
};

export function myMark(view: TictactoeView): Mark {
  checkView("myMark", tictactoeBoard, view);
  return MARKS[view.seat];
}

export function rivalMark(view: TictactoeView): Mark {
  checkView("rivalMark", tictactoeBoard, view);
  return MARKS[otherSeat(view.seat)];
}

/** Whether a mark on this cell would complete a line. It is false for a cell that is taken. */
export function wouldWin(view: TictactoeView, cell: Cell | null, mark: string): boolean {
  checkView("wouldWin", tictactoeBoard, view);
  const target = checkCell("wouldWin", tictactoeBoard, view, cell);
  if (mark !== "X" && mark !== "O") {
    throw helperError("helper-mark", { helper: "wouldWin", value: quote(mark) });
  }
  if (view.cells[target] !== null) return false;

  const lines = gridOf(view.setup).linesThrough[target];
  return lines.some(({ cells }) =>
    cells.every((each) => each === target || view.cells[each] === mark),
  );
}
