/** What is proved of a move. Nothing here is ever an estimate. */
import type { TictactoeView } from "../rules.ts";
import { AlphaBeta, WIN } from "./alphaBeta.ts";
import { Board } from "./board.ts";
import { Position } from "./position.ts";
import { NO_SPOT } from "./spots.ts";
import { type Bounds, Prover } from "./threats.ts";

/** With no more free cells than this, every move is solved to the end. */
export const SOLVED_CELLS = 16;

/** The prover never misses a win in two, so one in three is known to be the quickest. */
const SURELY_QUICKEST = 3;
/** Cheap proofs are sought for every move before dear ones are sought for any. */
const ROUNDS: readonly Bounds[] = [
  { moves: 2, threes: 0 },
  { moves: 3, threes: 1 },
  { moves: 6, threes: 0 },
  { moves: 16, threes: 0 },
  { moves: 6, threes: 2 },
  { moves: 9, threes: 3 },
  { moves: 12, threes: 4 },
  { moves: 14, threes: 6 },
  { moves: 16, threes: 8 },
];

export type Verdict =
  | { readonly result: "draw" | "unknown" }
  | {
      readonly result: "win" | "loss";
      /** The winner's moves, the one judged included if it is the winner's. */
      readonly moves: number;
      /** False if a quicker win may exist, so that `moves` is "at most". */
      readonly exact: boolean;
    };

/** The verdict on marking each of `cells`. On a large board, proofs stop after about `work` marks. */
export function judgeMoves(view: TictactoeView, cells: readonly number[], work: number): Verdict[] {
  const board = new Board(view);
  if (board.freeCount <= SOLVED_CELLS) {
    const solver = new AlphaBeta(board);
    return cells.map((cell) => solvedVerdict(solver.scoreOfMove(cell), board.freeCount));
  }

  const position = new Position(view);
  const spots = cells.map((cell) => position.spots[cell]);
  const wins = proveWins(new Prover(position, work / 2), spots);
  const others = spots.filter((spot) => !wins.has(spot));
  const losses = proveLosses(new Prover(position, work - position.work), others);

  return cells.map((cell, index): Verdict => {
    const result = wins.has(spots[index]) ? "win" : "loss";
    const moves = wins.get(spots[index]) ?? losses.get(spots[index]);
    if (moves !== undefined) return { result, moves, exact: moves <= SURELY_QUICKEST };

    const isOpen = board.after(cell, () => board.mayForceWin(0) || board.mayForceWin(1));
    return { result: isOpen ? "unknown" : "draw" };
  });
}

function solvedVerdict(score: number, freeCount: number): Verdict {
  if (score === 0) return { result: "draw" };
  const marksToCome = freeCount - (Math.abs(score) - WIN);
  return { result: score > 0 ? "win" : "loss", moves: Math.ceil(marksToCome / 2), exact: true };
}

/** The moves that each winning spot needs. A win that is found is then made as quick as it can be. */
function proveWins(prover: Prover, spots: readonly number[]): Map<number, number> {
  const wins = new Map<number, number>();
  for (const { moves, threes } of ROUNDS) {
    for (const spot of spots) {
      let most = Math.min(moves, (wins.get(spot) ?? Number.POSITIVE_INFINITY) - 1);
      while (most >= 2) {
        const found = prover.winBy(spot, { moves: most, threes });
        if (found === null) break;
        wins.set(spot, found);
        most = found - 1;
      }
    }
    if (prover.isSpent) break;
  }
  return wins;
}

/** The moves that the other side needs after each losing spot. */
function proveLosses(prover: Prover, spots: readonly number[]): Map<number, number> {
  const losses = new Map<number, number>();
  for (const bounds of ROUNDS) {
    // A mark never harms its owner. So where a pass does not lose, no move does.
    if (prover.lossBy(NO_SPOT, bounds) === null) continue;

    for (const spot of spots.filter((each) => !losses.has(each))) {
      const found = prover.lossBy(spot, bounds);
      if (found !== null) losses.set(spot, found);
    }
    if (prover.isSpent) break;
  }
  return losses;
}

/** Orders verdicts for the player who moves: a quick win first, and a quick loss last. */
export function rankOf(verdict: Verdict): number {
  if (verdict.result === "win") return WIN - verdict.moves;
  return verdict.result === "loss" ? verdict.moves - WIN : 0;
}
