/**
 * Jogo da Velha. X is seat 0 and moves first. A row, column or diagonal of `line` marks or more
 * wins, on the last cell too; a full board without one is a draw.
 */
import { coreError } from "../../core/coreErrors.ts";
import {
  createOutcome,
  NOBODY,
  ONLY,
  type Outcome,
  otherSeat,
  type Seat,
  type SeatView,
} from "../../core/game.ts";
import { type Options, readSetup, wholeNumber } from "../../core/options.ts";
import { tictactoeError } from "./errors.ts";
import { type Bitboard, completedLines, type Grid, gridOf, type TictactoeSetup } from "./grid.ts";
import { formatSquare, type Square } from "./notation.ts";

export type Mark = "X" | "O";
export const MARKS: Readonly<Record<Seat, Mark>> = { 0: "X", 1: "O" };

export interface TictactoeState {
  readonly setup: TictactoeSetup;
  readonly grid: Grid;
  /** One bitboard per seat. */
  readonly marks: readonly [Bitboard, Bitboard];
  readonly turn: Seat;
  readonly last: number | null;
  readonly outcome: Outcome | null;
}

export interface TictactoeView extends SeatView<TictactoeSetup> {
  /** Row by row. */
  readonly cells: readonly (Mark | null)[];
  /** The moves now open; none after the end. */
  readonly legal: readonly string[];
  readonly turn: Seat;
  /** The index in `cells` of the latest mark. */
  readonly last: number | null;
  /** The lines that won, each as indexes in `cells` from end to end. */
  readonly winningLines: readonly (readonly number[])[];
}

const SIDES = { min: 3, max: 15 };
const LINES = { min: 3, max: 5 };

export const SETUP_OPTIONS: Options<TictactoeSetup> = {
  width: wholeNumber({ fallback: 3, ...SIDES }),
  height: wholeNumber({ fallback: 3, ...SIDES }),
  line: wholeNumber({ fallback: 3, ...LINES }),
};

export function parseSetup(input: unknown): TictactoeSetup {
  const setup = readSetup(SETUP_OPTIONS, input);
  const longest = Math.max(setup.width, setup.height);
  if (setup.line > longest) throw tictactoeError("line-too-long", { ...setup });
  return setup;
}

export function start(setup: TictactoeSetup): TictactoeState {
  return { setup, grid: gridOf(setup), marks: [0n, 0n], turn: 0, last: null, outcome: null };
}

export function toMove(state: TictactoeState): readonly Seat[] {
  return state.outcome ? NOBODY : ONLY[state.turn];
}

export function play(state: TictactoeState, seat: Seat, square: Square): TictactoeState {
  const { setup, grid } = state;
  if (square.row >= setup.height || square.column < 0 || square.column >= setup.width) {
    throw coreError("move-off-board", { cell: formatSquare(square) });
  }

  const cell = square.row * setup.width + square.column;
  const bit = grid.bits[cell];
  const [crosses, noughts] = state.marks;
  if ((crosses | noughts) & bit) throw tictactoeError("cell-taken", { cell: grid.names[cell] });

  const marks: [Bitboard, Bitboard] = [crosses, noughts];
  marks[seat] |= bit;

  let outcome: Outcome | null = null;
  if (completedLines(grid, marks[seat], cell).length > 0) outcome = createOutcome([seat], "line");
  else if ((marks[0] | marks[1]) === grid.full) outcome = createOutcome([], "draw");

  return { setup, grid, marks, turn: otherSeat(seat), last: cell, outcome };
}

export function view(state: TictactoeState, seat: Seat): TictactoeView {
  const { setup, grid, turn, last, outcome } = state;
  const cells = grid.bits.map((bit) => markAt(state, bit));
  const legal = outcome ? [] : grid.names.filter((_, cell) => cells[cell] === null);
  return { seat, setup, outcome, cells, legal, turn, last, winningLines: winningLines(state) };
}

function markAt({ marks }: TictactoeState, bit: Bitboard): Mark | null {
  if (marks[0] & bit) return "X";
  return marks[1] & bit ? "O" : null;
}

function winningLines({ grid, marks, turn, last, outcome }: TictactoeState): number[][] {
  if (!outcome || last === null) return [];
  return completedLines(grid, marks[otherSeat(turn)], last).map((line) => [...line.cells]);
}
