/** Positions of the 3×3 game, straight from the rules, and how many games lie below one. */

import { otherSeat, type Seat } from "../../../../core/game.ts";
import { bestCells, mediumCells } from "../../../../games/tictactoe/bots.ts";
import { analyse } from "../../../../games/tictactoe/engine/choose.ts";
import { parseSquare } from "../../../../games/tictactoe/notation.ts";
import {
  MARKS,
  type Mark,
  parseSetup,
  play,
  start,
  type TictactoeState,
  type TictactoeView,
  view,
} from "../../../../games/tictactoe/rules.ts";

const RIVALS = { best: bestCells, medium: mediumCells };
export type Rival = keyof typeof RIVALS;

interface Branch {
  readonly cell: number;
  readonly state: TictactoeState;
  /** Who wins from there if nobody errs. */
  readonly value: Mark | "draw";
  readonly games: number;
  /** Whether `best` might take it. */
  readonly isChoice: boolean;
}

export const countAllGames = createCounter(openCells);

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

/** The cells among which a bot picks at random. */
export function repliesOf(rival: Rival, state: TictactoeState): readonly number[] {
  return RIVALS[rival](viewOf(state));
}

/** The position as the bots take it. */
function viewOf(state: TictactoeState): TictactoeView {
  return view(state, state.turn);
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

export function branchesOf(parent: TictactoeState): Branch[] {
  if (parent.outcome) return [];

  const { verdicts, choices } = analyse(viewOf(parent));
  function valueOfMove(cell: number): Branch["value"] {
    const result = verdicts[cell]?.result;
    if (result === "draw") return result;
    return MARKS[result === "win" ? parent.turn : otherSeat(parent.turn)];
  }

  return openCells(parent).map((cell) => {
    const state = after(parent, cell);
    const { games } = countAllGames(state);
    return { cell, state, value: valueOfMove(cell), games, isChoice: choices.includes(cell) };
  });
}

/** Counts the games that any player could have with a bot, whatever it picks at random. */
export function counterAgainst(rival: Rival, player: Seat): Counter {
  return createCounter((state) =>
    state.turn === player ? openCells(state) : repliesOf(rival, state),
  );
}
