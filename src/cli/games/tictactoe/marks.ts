/** Jogo da Velha's board. */
import type { Mark, TictactoeView } from "../../../games/tictactoe/rules.ts";
import { cellOf, drawGrid, drawRuledGrid, type Emphasis } from "../../screen/grid.ts";
import { bold, paint } from "../../screen/paint.ts";
import type { Picture } from "../../screen/picture.ts";

/** Up to this side, even the small drawing has its lines. */
const ALWAYS_RULED = 5;

export function signOf(mark: Mark): string {
  return bold(paint(mark === "X" ? "blue" : "red", mark));
}

export function drawMarks(view: TictactoeView, cursor: number | null, roomy = false): Picture {
  const { width, height } = view.setup;
  const isRuled = roomy || Math.max(width, height) <= ALWAYS_RULED;
  const blank = isRuled ? " " : paint("grey", "·");
  const winning = view.winningLines.flat();

  function emphasisOf(cell: number): Emphasis {
    if (winning.includes(cell)) return "winning";
    if (cell === cursor) return "cursor";
    return cell === view.last ? "latest" : "none";
  }

  const cells = view.cells.map((mark, cell) =>
    cellOf(mark ? signOf(mark) : blank, emphasisOf(cell)),
  );
  return isRuled ? drawRuledGrid(cells, width) : drawGrid(cells, width, 1);
}
