import { type Bot, type BotFactory, otherSeat, type Random, type Seat } from "../../core/game.ts";
import { pickOne } from "../../core/random.ts";
import { Board } from "./engine/board.ts";
import { analyse } from "./engine/choose.ts";
import { EXPERT, HARD, humanCells } from "./engine/human.ts";
import { gridOf } from "./grid.ts";
import { MARKS, type TictactoeView } from "./rules.ts";

/** The chances that `easy` notices its own win, and a threat along a row or column or on a slant. */
const SEES_WIN = 0.85;
const SEES_STRAIGHT_THREAT = 0.75;
const SEES_SLANTED_THREAT = 0.4;

/** On a board with more cells than this, a move made anywhere is wasted. */
const SMALL_BOARD = 25;
const MEDIUM_CHOICES = 4;

type Strategy = (view: TictactoeView, random: Random) => readonly number[];

/** A strategy gives the cells that it likes equally, and chance picks among them. */
function botOf(strategy: Strategy): BotFactory<TictactoeView> {
  return (random): Bot<TictactoeView> =>
    (view) =>
      gridOf(view.setup).names[pickOne(random, strategy(view, random))];
}

function firstWithAny(...choices: (readonly number[])[]): readonly number[] {
  return choices.find((cells) => cells.length > 0) ?? [];
}

function marksIn(view: TictactoeView, cells: readonly number[], seat: Seat): number {
  return cells.filter((cell) => view.cells[cell] === MARKS[seat]).length;
}

/**
 * The free cells of the seat's open lines. A line is listed once for each mark in it, so longer ones
 * are likelier to be picked.
 */
function cellsInLinesOf(view: TictactoeView, seat: Seat): number[] {
  const isFree = (cell: number): boolean => view.cells[cell] === null;
  return gridOf(view.setup)
    .lines.filter(({ cells }) => marksIn(view, cells, otherSeat(seat)) === 0)
    .flatMap(({ cells }) => cells.flatMap((cell) => (isFree(cell) ? [] : cells)))
    .filter(isFree);
}

/** A beginner: it extends its own lines, often misses a diagonal, and never sees a fork. */
function easyCells(view: TictactoeView, random: Random): readonly number[] {
  const board = new Board(view);
  const other = otherSeat(board.turn);

  function isNoticed(threat: number): boolean {
    const isStraight = board.grid.linesThrough[threat].some(
      ({ cells }) =>
        marksIn(view, cells, other) === cells.length - 1 &&
        [1, view.setup.width].includes(cells[1] - cells[0]),
    );
    return random() < (isStraight ? SEES_STRAIGHT_THREAT : SEES_SLANTED_THREAT);
  }

  return firstWithAny(
    random() < SEES_WIN ? board.cellsLacking(board.turn, 1) : [],
    board.cellsLacking(other, 1).filter(isNoticed),
    cellsInLinesOf(view, board.turn),
    board.promisingCells().slice(0, 9),
  );
}

/** Wins if it can, else blocks, else plays at random: on a large board, among the best-looking cells. */
export function mediumCells(view: TictactoeView): readonly number[] {
  const board = new Board(view);
  return firstWithAny(
    board.cellsLacking(board.turn, 1),
    board.cellsLacking(otherSeat(board.turn), 1),
    view.cells.length > SMALL_BOARD
      ? board.promisingCells().slice(0, MEDIUM_CHOICES)
      : board.freeCells(),
  );
}

export function bestCells(view: TictactoeView, random?: Random): readonly number[] {
  return analyse(view, { random }).choices;
}

export const bots: Readonly<Record<string, BotFactory<TictactoeView>>> = {
  random: (random) => (view) => pickOne(random, view.legal),
  easy: botOf(easyCells),
  medium: botOf(mediumCells),
  hard: botOf((view, random) => humanCells(view, random, HARD)),
  expert: botOf((view, random) => humanCells(view, random, EXPERT)),
  best: botOf(bestCells),
};
