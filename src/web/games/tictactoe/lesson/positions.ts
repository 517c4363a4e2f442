/** Positions of the 3×3 game, straight from the rules, and how many games lie below one. */
import { Board } from "../../../../games/tictactoe/engine/board.ts";
import { parseSquare } from "../../../../games/tictactoe/notation.ts";
import {
  parseSetup,
  play,
  start,
  type TictactoeState,
  view,
} from "../../../../games/tictactoe/rules.ts";

export const EMPTY = start(parseSetup({}));
export const GRID = EMPTY.grid;
export const CELLS = [...GRID.names.keys()];

export function cellsNamed(...names: string[]): number[] {
  return names.map((name) => GRID.names.indexOf(name));
}

export function after(state: TictactoeState, cell: number): TictactoeState {
  return play(state, state.turn, parseSquare(GRID.names[cell]));
}

export function positionAfter(cells: readonly number[]): TictactoeState {
  return cells.reduce(after, EMPTY);
}

export function openCells({ marks, outcome }: TictactoeState): number[] {
  return outcome ? [] : CELLS.filter((cell) => !((marks[0] | marks[1]) & GRID.bits[cell]));
}

/** The position as the bots take it. */
export function boardOf(state: TictactoeState): Board {
  return new Board(view(state, state.turn));
}

export interface Tally {
  readonly games: number;
  /** By seat. */
  readonly wins: readonly [number, number];
  readonly draws: number;
}

export type Counter = (state: TictactoeState) => Tally;

/** Plays out every game in which each move is one of `movesIn`. A position is counted only once. */
export function createCounter(movesIn: (state: TictactoeState) => readonly number[]): Counter {
  const known = new Map<string, Tally>();

  function count(state: TictactoeState): Tally {
    const key = state.marks.join();
    const tally = known.get(key) ?? countAfresh(state);
    known.set(key, tally);
    return tally;
  }

  function countAfresh(state: TictactoeState): Tally {
    if (!state.outcome) {
      return movesIn(state)
        .map((cell) => count(after(state, cell)))
        .reduce(add);
    }
    const [winner] = state.outcome.winners;
    return {
      games: 1,
      wins: [Number(winner === 0), Number(winner === 1)],
      draws: Number(winner === undefined),
    };
  }

  return count;
}

function add(one: Tally, other: Tally): Tally {
  return {
    games: one.games + other.games,
    wins: [one.wins[0] + other.wins[0], one.wins[1] + other.wins[1]],
    draws: one.draws + other.draws,
  };
}
