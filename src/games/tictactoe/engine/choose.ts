/** How `best` chooses: by what is proved first, and only then by estimate. */
import type { Random } from "../../../core/game.ts";
import { randomBelow } from "../../../core/random.ts";
import { gridOf } from "../grid.ts";
import type { TictactoeView } from "../rules.ts";
import { AlphaBeta } from "./alphaBeta.ts";
import { Board } from "./board.ts";
import { bestMove } from "./deepening.ts";
import { judgeMoves, rankOf, SOLVED_CELLS, type Verdict } from "./judge.ts";
import { sortedMoves } from "./moves.ts";
import { Position } from "./position.ts";
import { cellOf } from "./spots.ts";
import { twinsOf } from "./symmetry.ts";

/** Both in marks made. A small board has few lines to look down, so it gets less. */
const PROOF_WORK = 12_000;
const SEARCH_WORK_PER_CELL = 900;
/** Estimates this close are as good as equal, and chance decides between them. */
const NEAR_TIE = 40;

export interface Analysis {
  /** By cell; `null` where it is taken. */
  readonly verdicts: readonly (Verdict | null)[];
  /** The moves that are equally best. */
  readonly choices: readonly number[];
}

export interface Thinking {
  /** Without it, near ties always go the same way. */
  readonly random?: Random;
  readonly proofWork?: number;
}

export function analyse(view: TictactoeView, thinking: Thinking = {}): Analysis {
  const board = new Board(view);
  const cells = board.promisingCells();
  const judged = judgeMoves(view, cells, thinking.proofWork ?? PROOF_WORK);
  const verdicts: (Verdict | null)[] = view.cells.map(() => null);
  for (const [index, cell] of cells.entries()) verdicts[cell] = judged[index];

  const top = Math.max(...judged.map(rankOf));
  const soundest = cells.filter((_, index) => rankOf(judged[index]) === top);
  if (soundest.length === 1 || top !== 0) return { verdicts, choices: soundest };
  if (cells.length <= SOLVED_CELLS) return { verdicts, choices: trickiest(board, soundest) };
  if (cells.length === view.cells.length) return { verdicts, choices: middleCells(view) };

  const best = bestByEstimate(view, soundest, thinking.random);
  return { verdicts, choices: twinsOf(view, best).filter((cell) => soundest.includes(cell)) };
}

/** The cells that the most lines pass through. */
export function middleCells({ setup }: TictactoeView): number[] {
  const counts = gridOf(setup).linesThrough.map((lines) => lines.length);
  const most = Math.max(...counts);
  return [...counts.keys()].filter((cell) => counts[cell] === most);
}

/** Of moves that draw, those that leave the opponent the most ways to lose. */
function trickiest(board: Board, cells: readonly number[]): number[] {
  const solver = new AlphaBeta(board);
  const countTraps = (): number =>
    board.freeCells().filter((reply) => solver.scoreOfMove(reply) < 0).length;
  const traps = cells.map((cell) => board.after(cell, countTraps));
  const most = Math.max(...traps);
  return cells.filter((_, index) => traps[index] === most);
}

function bestByEstimate(view: TictactoeView, cells: readonly number[], random?: Random): number {
  const position = new Position(view);
  // Of moves that mirror each other, one is enough to search.
  const distinct = new Set(
    cells.map((cell) => twinsOf(view, cell).find((twin) => cells.includes(twin))),
  );
  const candidates = sortedMoves(position)
    .filter((spot) => distinct.has(cellOf(spot, position.width)))
    .map((spot) => ({ spot, bonus: random ? randomBelow(random, NEAR_TIE) : 0 }));

  const { spot } = bestMove(position, candidates, SEARCH_WORK_PER_CELL * view.cells.length);
  return cellOf(spot, position.width);
}
