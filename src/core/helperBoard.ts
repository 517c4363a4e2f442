/** What a game tells the helpers that written bots call, and how those check their arguments. */
import { errorMaker, quote } from "./errors.ts";
import type { GridShape } from "./grid.ts";
import { readCell, rowLetter, squeeze } from "./notation.ts";

/** The number `y * width + x`, or a name such as `"B2"` in a game whose moves are cells. */
export type Cell = number | string;

export interface HelperBoard<View = unknown> {
  /** A list that this game's views hold, and no other game's. */
  readonly ownField: string;
  grid(view: View): GridShape;
  /** Set where cells have names: the number in the names of the leftmost column. */
  readonly firstColumn?: number;
  /** Set where the player stands on a cell. It is `null` once the player has left the board. */
  myCell?(view: View): number | null;
  /** Set where a move is one step: the cells that the next step must not enter. */
  obstacles?(view: View): readonly number[];
  apples?(view: View): readonly number[];
}

interface BadArgument {
  readonly helper: string;
  readonly value: string;
}

export const helperSentences = {
  "helper-view": ({ helper, value }: BadArgument): string =>
    `${helper} takes the view first, not ${value}. Write ${helper}(view, …).`,
  "helper-other-game": ({ helper }: { helper: string }): string =>
    `${helper} is for another game. The guide lists the helpers of this one.`,
  "helper-cell": ({ helper, value, range }: BadArgument & { range: string }): string =>
    `${helper} takes a cell of the board (${range}), not ${value}.`,
  "helper-coordinate": ({ helper, value }: BadArgument): string =>
    `${helper} takes x and y as whole numbers, not ${value}.`,
  "helper-step": ({ helper, value }: BadArgument): string =>
    `${helper} takes a step, "U", "D", "L" or "R", not ${value}.`,
  "helper-mark": ({ helper, value }: BadArgument): string =>
    `${helper} takes a mark, "X" or "O", not ${value}.`,
};

export const helperError = errorMaker(helperSentences);

export function isViewOf({ ownField }: HelperBoard, view: unknown): boolean {
  return isView(view) && ownField in view;
}

function isView(view: unknown): view is object {
  return typeof view === "object" && view !== null && "seat" in view && "setup" in view;
}

/** The error for a first argument that a helper cannot use. */
export function wrongView(helper: string, view: unknown): Error {
  if (isView(view)) return helperError("helper-other-game", { helper });
  return helperError("helper-view", { helper, value: quote(view) });
}

export function checkView(helper: string, board: HelperBoard, view: unknown): void {
  if (!isViewOf(board, view)) throw wrongView(helper, view);
}

/** A cell as the game's moves write it. */
export function writeCell(board: HelperBoard, view: unknown, cell: number): Cell {
  if (board.firstColumn === undefined) return cell;
  const { width } = board.grid(view);
  return rowLetter(Math.floor(cell / width)) + ((cell % width) + board.firstColumn);
}

/** The number of a cell that is given by its number or name, or `null` if the board has none such. */
export function findCell(board: HelperBoard, view: unknown, cell: unknown): number | null {
  const { width, height } = board.grid(view);
  if (typeof cell === "number") {
    return Number.isInteger(cell) && cell >= 0 && cell < width * height ? cell : null;
  }
  if (typeof cell !== "string" || board.firstColumn === undefined) return null;

  const name = readCell(squeeze(cell));
  if (!name) return null;
  const x = name.number - board.firstColumn;
  return x >= 0 && x < width && name.row < height ? name.row * width + x : null;
}

export function checkCell(
  helper: string,
  board: HelperBoard,
  view: unknown,
  cell: unknown,
): number {
  const found = findCell(board, view, cell);
  if (found !== null) return found;

  const { width, height } = board.grid(view);
  const ends = [0, width * height - 1].map((end) => quote(writeCell(board, view, end)));
  throw helperError("helper-cell", { helper, value: quote(cell), range: ends.join("–") });
}
