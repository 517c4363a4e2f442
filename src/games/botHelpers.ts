/**
 * The helpers for written bots that serve several games. Each answers one question about a view,
 * and none chooses a move. Those of a single game are in its own `helpers.ts`.
 */
import { orRefusal, quote } from "../core/errors.ts";
import type { SeatView } from "../core/game.ts";
import {
  DIRECTIONS,
  type Direction,
  neighbour,
  OUTSIDE,
  parseDirection,
  stepsBetween,
} from "../core/grid.ts";
import {
  type Cell,
  checkCell,
  type HelperBoard,
  helperError,
  isViewOf,
  writeCell,
  wrongView,
} from "../core/helperBoard.ts";
import { helperBoards } from "./registry.ts";

/** Both count from 0, at the top left. */
export interface Position {
  x: number;
  y: number;
}

type BoardWith<Part extends keyof HelperBoard> = HelperBoard & Required<Pick<HelperBoard, Part>>;

/** The board of the game that gave this view. The helper may need some of its optional parts. */
function boardFor<Part extends keyof HelperBoard = "grid">(
  helper: string,
  view: unknown,
  ...parts: Part[]
): BoardWith<Part> {
  const board = Object.values(helperBoards).find((each) => isViewOf(each, view));
  if (!board || parts.some((part) => !board[part])) throw wrongView(helper, view);
  return board as BoardWith<Part>;
}

/** A cell's column `x` and row `y`. */
export function position(view: SeatView, cell: Cell | null): Position {
  const board = boardFor("position", view);
  const number = checkCell("position", board, view, cell);
  const { width } = board.grid(view);
  return { x: number % width, y: Math.floor(number / width) };
}

/** The cell in column `x` and row `y`, or `null` off the board. It is a name where moves are cells. */
export function cellAt(view: SeatView, x: number, y: number): Cell | null {
  const board = boardFor("cellAt", view);
  for (const value of [x, y]) {
    if (Number.isInteger(value)) continue;
    throw helperError("helper-coordinate", { helper: "cellAt", value: quote(value) });
  }
  const { width, height } = board.grid(view);
  if (x < 0 || x >= width || y < 0 || y >= height) return null;
  return writeCell(board, view, y * width + x);
}

/** The steps between two cells if nothing were in the way. It crosses edges that join. */
export function distance(view: SeatView, one: Cell | null, other: Cell | null): number {
  const board = boardFor("distance", view);
  const [from, to] = [one, other].map((cell) => checkCell("distance", board, view, cell));
  return stepsBetween(board.grid(view), from, to);
}

/** Where the player is, or `null` once it has left the board. */
export function myCell(view: SeatView): number | null {
  return boardFor("myCell", view, "myCell").myCell(view);
}

/** The apple that is the fewest steps from the head, or `null` if there is none. */
export function nearestApple(view: SeatView): number | null {
  const board = boardFor("nearestApple", view, "myCell", "apples");
  const head = board.myCell(view);
  if (head === null) return null;

  const apples = [...board.apples(view)];
  apples.sort((one, other) => distance(view, head, one) - distance(view, head, other));
  return apples[0] ?? null;
}

function checkStep(helper: string, move: string): Direction {
  const step = orRefusal(() => parseDirection(move));
  if (typeof step === "string") return step;
  throw helperError("helper-step", { helper, value: quote(move) });
}

/** Where a step leads, and the cells that it must not enter. */
function lookAhead(
  helper: string,
  view: SeatView,
  move: string,
): { cell: number; obstacles: readonly number[] } {
  const board = boardFor(helper, view, "myCell", "obstacles");
  const step = checkStep(helper, move);
  const head = board.myCell(view);
  const cell = head === null ? OUTSIDE : neighbour(board.grid(view), head, step);
  return { cell, obstacles: [OUTSIDE, ...board.obstacles(view)] };
}

/** The cell that lies one step from the head, or `null` beyond the fence. */
export function nextCell(view: SeatView, move: string): number | null {
  const { cell } = lookAhead("nextCell", view, move);
  return cell === OUTSIDE ? null : cell;
}

/** Whether the cell one step from the head is free. Another head may still step there too. */
export function isSafe(view: SeatView, move: string): boolean {
  const { cell, obstacles } = lookAhead("isSafe", view, move);
  return !obstacles.includes(cell);
}

/** How many free cells a step leads to, its own included. It is 0 for a step that is not safe. */
export function freeSpace(view: SeatView, move: string): number {
  const { cell: first, obstacles } = lookAhead("freeSpace", view, move);
  const blocked = new Set(obstacles);
  if (blocked.has(first)) return 0;

  const grid = boardFor("freeSpace", view).grid(view);
  const reached = new Set([first]);
  // The loop also visits the cells that are added while it runs.
  for (const cell of reached) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(grid, cell, direction);
      if (!blocked.has(next)) reached.add(next);
    }
  }
  return reached.size;
}
