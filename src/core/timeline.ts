/** A match that can be looked at after any number of its steps. */
import type { Outcome, Seat } from "./game.ts";
import type { Match } from "./match.ts";
import { clamp } from "./numbers.ts";

/** Further ahead than this many moves, starting from one of the match's checkpoints is quicker. */
const LONGEST_WALK = 256;

export interface Played {
  readonly text: string;
  readonly seat: Seat;
}

/** The match as it stood after a step. A step is one move, or one turn of simultaneous moves. */
export interface Position<View = unknown> {
  readonly step: number;
  /** How many moves had been made. */
  readonly moveCount: number;
  /** By seat. */
  readonly views: readonly View[];
  /** The moves of the step that led here. There are none at the start. */
  readonly moves: readonly Played[];
  /** The last of `moves`. */
  readonly move: Played | null;
  readonly outcome: Outcome | null;
}

/** The match may go on while it is watched, but it must not take moves back. */
export class Timeline<Setup = unknown, View = unknown> {
  readonly match: Match<Setup, View>;
  /** A copy of the match that is moved to the step asked for. */
  #cursor: Match<Setup, View>;
  readonly #turns: Turns | null;

  constructor(match: Match<Setup, View>) {
    this.match = match;
    this.#cursor = match.at(0);
    this.#turns = match.game.description?.movesAtOnce ? new Turns(match) : null;
  }

  /** In steps. */
  get length(): number {
    return this.#turns?.count ?? this.match.moves.length;
  }

  /** Some seats have made their move of the last step, and others have not. */
  get isMidTurn(): boolean {
    return this.#turns?.isLastUnfinished ?? false;
  }

  /** The first step by which this many moves had been made. */
  stepOf(moveCount: number): number {
    let step = this.#turns ? 0 : moveCount;
    while (step < this.length && this.#moveCountAt(step) < moveCount) step++;
    return step;
  }

  /** A step beyond either end gives that end. */
  at(asked: number): Position<View> {
    const step = clamp(asked, 0, this.length);
    const moveCount = this.#moveCountAt(step);
    const moves: Played[] = [];
    for (let index = this.#moveCountAt(Math.max(0, step - 1)); index < moveCount; index++) {
      moves.push({ text: this.match.moves[index], seat: this.match.moverOf(index) });
    }

    const match = this.#matchAfter(moveCount);
    const views = match.seats.map((seat) => match.view(seat));
    return { step, moveCount, views, moves, move: moves.at(-1) ?? null, outcome: match.outcome };
  }

  #moveCountAt(step: number): number {
    return this.#turns?.moveCountAfter(step) ?? step;
  }

  #matchAfter(moveCount: number): Match<Setup, View> {
    const from = this.#cursor.moves.length;
    if (moveCount < from || moveCount > from + LONGEST_WALK) {
      this.#cursor = this.match.at(moveCount);
    }
    while (this.#cursor.moves.length < moveCount) playNextMove(this.#cursor, this.match);
    return this.#cursor;
  }
}

/** Plays on `copy` the next move that `match` made. */
function playNextMove(copy: Match, match: Match): void {
  const index = copy.moves.length;
  copy.play(match.moves[index], match.moverOf(index));
}

/** Splits a match into turns. A turn ends when all who could move at its start have moved or left. */
class Turns {
  readonly #match: Match;
  readonly #copy: Match;
  /** The number of moves made before the first turn, and after each whole turn. */
  readonly #ends = [0];
  #awaited: readonly Seat[];

  constructor(match: Match) {
    this.#match = match;
    this.#copy = match.at(0);
    this.#awaited = this.#copy.toMove;
  }

  /** An unfinished turn counts too. */
  get count(): number {
    return this.isLastUnfinished ? this.#ends.length : this.#ends.length - 1;
  }

  get isLastUnfinished(): boolean {
    const copy = this.#copy;
    while (copy.moves.length < this.#match.moves.length) this.#readNextMove();
    return this.#ends.at(-1) !== copy.moves.length;
  }

  moveCountAfter(turn: number): number {
    return this.#ends[turn] ?? this.#copy.moves.length;
  }

  #readNextMove(): void {
    const copy = this.#copy;
    const mover = this.#match.moverOf(copy.moves.length);
    playNextMove(copy, this.#match);

    this.#awaited = this.#awaited.filter((seat) => seat !== mover && copy.toMove.includes(seat));
    if (this.#awaited.length > 0) return;
    this.#ends.push(copy.moves.length);
    this.#awaited = copy.toMove;
  }
}
