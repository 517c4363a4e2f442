import { otherSeat } from "../../../../core/game.ts";
import { analyse } from "../../../../games/tictactoe/engine/choose.ts";
import { MARKS, type Mark, type TictactoeState } from "../../../../games/tictactoe/rules.ts";
import { after, boardOf, createCounter, openCells } from "./positions.ts";

export interface Branch {
  readonly cell: number;
  readonly state: TictactoeState;
  /** Who wins from there if nobody errs. */
  readonly value: Mark | "draw";
  readonly games: number;
  /** Whether `best` might take it. */
  readonly isChoice: boolean;
}

export const countAllGames = createCounter(openCells);

export function branchesOf(parent: TictactoeState): Branch[] {
  if (parent.outcome) return [];

  const { verdicts, choices } = analyse(boardOf(parent));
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
