/**
 * The search of `best`. All snakes move at once, so it plays safe: it supposes that the rivals
 * know its move, and answer with what is worst for it. That is alpha-beta search, run one turn
 * deeper each time until the work is spent.
 */

import type { Random } from "../../../core/game.ts";
import type { Direction } from "../../../core/grid.ts";
import { DIRECTIONS } from "../../../core/grid.ts";
import { shuffled } from "../../../core/random.ts";
import type { SnakeBattleView } from "../rules.ts";
import { distance } from "../setup.ts";
import { evaluate } from "./evaluation.ts";
import { Territory } from "./territory.ts";
import type { TrialSnake } from "./trialBoard.ts";
import { MAX_DEPTH, TrialBoard } from "./trialBoard.ts";

/** Work is counted in cells visited, so that a move is the same on every machine. */
export const USUAL_WORK = 450_000;
const WORK_OF_A_TURN = 10;

/** The score of a win, less the turns that it takes. A loss scores as far below zero. */
export const WON = 100_000;
/** Going out together with the last rival. It is worse than all but a hopeless position. */
const DRAWN = -60;
/** Where all moves lose, it prefers to risk a meeting of heads: the rival may go another way. */
const HEAD_HOPE = 3;

const NO_MOVE = -1;
const HINT_SLOTS = 1 << 16;

export interface Findings {
  /** The open moves, best first. Only the first score is exact: the others are at most as shown. */
  readonly moves: readonly { readonly move: Direction; readonly score: number }[];
  /** How many turns ahead it looked, and how many positions it weighed. */
  readonly depth: number;
  readonly positions: number;
}

export function searchMoves(view: SnakeBattleView, random: Random, work = USUAL_WORK): Findings {
  if (view.snakes[view.seat].out) return { moves: [], depth: 0, positions: 0 };
  return new Search(view, work).run(random);
}

class Search {
  readonly #board: TrialBoard;
  readonly #territory: Territory;
  readonly #own: TrialSnake;
  readonly #rivals: readonly TrialSnake[];
  /** By a hash of the moves that lead to a choice: the move that was best there last time. */
  readonly #hints = new Int8Array(HINT_SLOTS).fill(NO_MOVE);
  /** By seat and cell: the move that was last best from there, for choices with no hint yet. */
  readonly #habits: Int8Array;
  #workLeft: number;
  #positions = 0;

  constructor(view: SnakeBattleView, work: number) {
    this.#board = new TrialBoard(view);
    this.#territory = new Territory(this.#board);
    this.#own = this.#board.snakes[view.seat];
    this.#rivals = this.#board.snakes.filter((snake) => snake !== this.#own && snake.isAlive);
    this.#habits = new Int8Array(this.#board.cellCount * view.snakes.length);
    this.#workLeft = work;
  }

  run(random: Random): Findings {
    const open = shuffled(random, [0, 1, 2, 3]).filter((move) =>
      this.#board.isOpen(this.#own, move),
    );
    let ranked = open.map((move) => ({ move, score: 0 }));
    let depth = 0;

    while (ranked.length > 1 && depth < MAX_DEPTH) {
      const deeper = this.#rank(ranked, depth + 1);
      // The best move so far is scored first, so even an unfinished round can improve on it.
      ranked = [...deeper, ...ranked.slice(deeper.length)];
      if (this.#workLeft <= 0) break;
      depth++;

      const isDecided = Math.abs(ranked[0].score) > WON / 2;
      if (isDecided) break;
    }

    const moves = ranked.map(({ move, score }) => ({ move: DIRECTIONS[move], score }));
    return { moves, depth, positions: this.#positions };
  }

  /** Scores the moves in the order given, until the work is spent, and sorts those that it scored. */
  #rank(moves: readonly { move: number }[], turns: number): { move: number; score: number }[] {
    const scored = [];
    let alpha = -Infinity;
    for (const { move } of moves) {
      this.#own.move = move;
      const score = this.#reply(0, turns, alpha, Infinity, move + 1);
      if (this.#workLeft <= 0) break;
      scored.push({ move, score });
      alpha = Math.max(alpha, score);
    }
    return scored.sort((one, other) => other.score - one.score);
  }

  /** Its own best move from here, with `turns` left to look at. */
  #choose(turns: number, alpha: number, beta: number, path: number): number {
    const own = this.#own;
    const first = this.#firstMove(own, path);
    let best = -Infinity;

    for (let tried = 0; tried < 4 && best < beta; tried++) {
      const move = (first + tried) % 4;
      if (!this.#board.isOpen(own, move)) continue;
      own.move = move;
      const score = this.#reply(0, turns, Math.max(alpha, best), beta, extend(path, move));
      if (score <= best) continue;
      best = score;
      this.#remember(own, path, move);
    }
    // With no open move, it crashes. The rivals may be about to crash too.
    return best === -Infinity ? this.#reply(0, turns, alpha, beta, path) : best;
  }

  /** The worst that the rivals from `index` on can do, and then the turn is played. */
  #reply(index: number, turns: number, alpha: number, beta: number, path: number): number {
    if (index === this.#rivals.length) return this.#playTurn(turns, alpha, beta, path);
    const rival = this.#rivals[index];
    if (!rival.isAlive) return this.#reply(index + 1, turns, alpha, beta, path);

    const first = this.#firstMove(rival, path);
    // Among several rivals, one that is far away makes only one move.
    const triesAll = this.#rivals.length === 1 || this.#isNear(rival, turns);
    let worst = Infinity;

    for (let tried = 0; tried < 4 && worst > alpha; tried++) {
      const move = (first + tried) % 4;
      if (!this.#board.isOpen(rival, move)) continue;
      rival.move = move;
      const score = this.#reply(index + 1, turns, alpha, Math.min(beta, worst), extend(path, move));
      if (!triesAll) return score;
      if (score >= worst) continue;
      worst = score;
      this.#remember(rival, path, move);
    }
    return worst === Infinity ? this.#reply(index + 1, turns, alpha, beta, path) : worst;
  }

  /** Whether the two heads can meet within `turns`. */
  #isNear(rival: TrialSnake, turns: number): boolean {
    return distance(this.#board.setup, rival.headCell, this.#own.headCell) <= 2 * turns;
  }

  #playTurn(turns: number, alpha: number, beta: number, path: number): number {
    const board = this.#board;
    // The turns that follow overwrite each snake's move, and those of this turn are still needed.
    // They are kept in one number, two bits for each seat.
    let moves = 0;
    for (const snake of board.snakes) moves |= snake.move << (2 * snake.seat);

    board.playTurn();
    const score = this.#scoreAfterTurn(turns - 1, alpha, beta, path);
    board.undoTurn();

    for (const snake of board.snakes) snake.move = (moves >> (2 * snake.seat)) & 3;
    return score;
  }

  #scoreAfterTurn(turns: number, alpha: number, beta: number, path: number): number {
    const own = this.#own;
    const { depth } = this.#board;
    let hasRivals = false;
    for (const rival of this.#rivals) hasRivals ||= rival.isAlive;

    this.#workLeft -= WORK_OF_A_TURN;
    if (!hasRivals) return own.isAlive ? WON - depth : DRAWN;
    if (!own.isAlive) return -WON + depth + (own.metHead ? HEAD_HOPE : 0);
    if (this.#workLeft <= 0) return 0;
    if (turns > 0) return this.#choose(turns, alpha, beta, path);

    this.#positions++;
    this.#workLeft -= this.#territory.measure();
    return evaluate(this.#board, this.#territory, own);
  }

  /** Alpha-beta skips the most when the best move is tried first. */
  #firstMove(snake: TrialSnake, path: number): number {
    const hint = this.#hints[path % HINT_SLOTS];
    return hint === NO_MOVE ? this.#habits[this.#habitSlot(snake)] : hint;
  }

  #remember(snake: TrialSnake, path: number, move: number): void {
    this.#hints[path % HINT_SLOTS] = move;
    this.#habits[this.#habitSlot(snake)] = move;
  }

  #habitSlot({ seat, headCell }: TrialSnake): number {
    return seat * this.#board.cellCount + headCell;
  }
}

/** The hash of a path of moves, with one move more. */
function extend(path: number, move: number): number {
  return Math.imul(path * 4 + move + 1, 0x9e3779b1) >>> 4;
}
