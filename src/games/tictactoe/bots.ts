import { type Bot, type BotFactory, otherSeat, type Random, type Seat } from "../../core/game.ts";
import { pickOne } from "../../core/random.ts";
import { Board } from "./engine/board.ts";
import { analyse } from "./engine/choose.ts";
import { MARKS, type TictactoeView } from "./rules.ts";

/** The chances that `easy` notices its own win, and a threat along a row or column or on a slant. */
const SEES_WIN = 0.85;
const SEES_STRAIGHT_THREAT = 0.75;
const SEES_SLANTED_THREAT = 0.4;

type Strategy = (board: Board, view: TictactoeView, random: Random) => readonly number[];

/** A strategy gives the cells that it likes equally, and chance picks among them. */
function botOf(strategy: Strategy): BotFactory<TictactoeView> {
  return (random): Bot<TictactoeView> =>
    (view) => {
      const board = new Board(view);
      return board.grid.names[pickOne(random, strategy(board, view, random))];
    };
}

function firstWithAny(...choices: (readonly number[])[]): readonly number[] {
  return choices.find((cells) => cells.length > 0) ?? [];
}

/** A beginner: it extends its own lines, often misses a diagonal, and never sees a fork. */
const easy: Strategy = (board, view, random) => {
  const { lines, linesThrough } = board.grid;
  const marksIn = (cells: readonly number[], seat: Seat): number =>
    cells.filter((cell) => view.cells[cell] === MARKS[seat]).length;
  const other = otherSeat(board.turn);

  function isNoticed(threat: number): boolean {
    const isStraight = linesThrough[threat].some(
      ({ cells }) =>
        marksIn(cells, other) === cells.length - 1 &&
        [1, view.setup.width].includes(cells[1] - cells[0]),
    );
    return random() < (isStraight ? SEES_STRAIGHT_THREAT : SEES_SLANTED_THREAT);
  }

  // A line is listed once for each mark in it, so longer ones are likelier to be continued.
  const building = lines
    .filter(({ cells }) => marksIn(cells, other) === 0)
    .flatMap(({ cells }) => cells.flatMap((cell) => (board.isFree(cell) ? [] : cells)))
    .filter((cell) => board.isFree(cell));

  return firstWithAny(
    random() < SEES_WIN ? board.cellsLacking(board.turn, 1) : [],
    board.cellsLacking(other, 1).filter(isNoticed),
    building,
    board.promisingCells(9),
  );
};

/** Wins if it can, else blocks, else plays at random. */
export function mediumCells(board: Board): readonly number[] {
  return firstWithAny(
    board.cellsLacking(board.turn, 1),
    board.cellsLacking(otherSeat(board.turn), 1),
    board.freeCells(),
  );
}

export function bestCells(board: Board): readonly number[] {
  return analyse(board).choices;
}

export const bots: Readonly<Record<string, BotFactory<TictactoeView>>> = {
  random: (random) => (view) => pickOne(random, view.legal),
  easy: botOf(easy),
  medium: botOf(mediumCells),
  best: botOf(bestCells),
};
