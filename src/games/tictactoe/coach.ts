/** What the coach knows: a verdict on every move, a hint with its reason, and where a game was lost. */
import { otherSeat } from "../../core/game.ts";
import { Board } from "./engine/board.ts";
import { analyse } from "./engine/choose.ts";
import { judgeMoves, type Verdict } from "./engine/judge.ts";
import type { TictactoeView } from "./rules.ts";

/** In marks made. The coach has more time for proofs than `best` has. */
const PROOF_WORK = 200_000;

/** The first of these that is true of the move. Only `estimate` is not a fact. */
export type Reason =
  | "wins"
  | "blocks"
  | "forks"
  | "stopsFork"
  | "forcesWin"
  | "threatens"
  | "draws"
  | "holdsOut"
  | "estimate";

export interface Advice {
  /** By cell; `null` where it is taken. */
  readonly verdicts: readonly (Verdict | null)[];
  /** Chosen as `best` chooses. */
  readonly hint: { readonly cell: number; readonly reason: Reason };
}

/** For the side to move, in a game that is not over. */
export function adviceOn(view: TictactoeView): Advice {
  const { verdicts, choices } = analyse(view, { proofWork: PROOF_WORK });
  const board = new Board(view);
  // Against two threats all moves lose alike, but only a block leaves any hope.
  const dangers = board.cellsLacking(otherSeat(board.turn), 1);
  const cell = choices.find((each) => dangers.includes(each)) ?? choices[0];
  return { verdicts, hint: { cell, reason: reasonFor(board, cell, verdicts[cell]) } };
}

function reasonFor(board: Board, cell: number, verdict: Verdict | null): Reason {
  const seat = board.turn;
  if (board.cellsLacking(seat, 1).includes(cell)) return "wins";
  if (board.cellsLacking(otherSeat(seat), 1).includes(cell)) return "blocks";

  const threats = threatsAfter(board, cell);
  if (threats > 1) return "forks";
  if (verdict?.result === "win") return "forcesWin";
  if (board.afterPass(() => canFork(board)) && !board.after(cell, () => canFork(board)))
    return "stopsFork";

  if (verdict?.result === "loss") return "holdsOut";
  if (threats === 1) return "threatens";
  return verdict?.result === "draw" ? "draws" : "estimate";
}

/** How many cells would win for the side to move, once it has marked `cell`. */
function threatsAfter(board: Board, cell: number): number {
  const seat = board.turn;
  return board.after(cell, () => board.cellsLacking(seat, 1).length);
}

function canFork(board: Board): boolean {
  return board.cellsLacking(board.turn, 2).some((cell) => threatsAfter(board, cell) > 1);
}

/** A move by the loser, and the position in which it was made. */
export interface Turn {
  readonly view: TictactoeView;
  readonly cell: number;
}

export interface Mistake {
  /** An index in the turns given. */
  readonly turn: number;
  /**
   * `proved`: another move would have held. `unproved`: this one is proved to lose, and of the
   * others nothing is. `hopeless`: every move there was lost already.
   */
  readonly kind: "proved" | "unproved" | "hopeless";
}

/** Goes back through the loser's turns to the first from which every one is proved to lose. */
export function findMistake(turns: readonly Turn[]): Mistake {
  const loses = ({ view, cell }: Turn): boolean =>
    judgeMoves(view, [cell], PROOF_WORK)[0].result === "loss";
  let turn = turns.length - 1;
  while (turn > 0 && loses(turns[turn - 1])) turn--;

  const { view } = turns[turn];
  const verdicts = judgeMoves(view, new Board(view).promisingCells(), PROOF_WORK);
  const results = verdicts.map((verdict) => verdict.result);
  if (results.includes("win") || results.includes("draw")) return { turn, kind: "proved" };
  return { turn, kind: results.includes("unknown") ? "unproved" : "hopeless" };
}
