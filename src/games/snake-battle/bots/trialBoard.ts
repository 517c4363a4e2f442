/**
 * A board on which a search plays turns and takes them back, millions of times. It follows the
 * rules of `turn.ts`, but changes in place, and no new apples appear on it.
 *
 * It differs in one thing: a snake that starves or leaves the board is still in the way during
 * that very turn.
 */

import type { Seat } from "../../../core/game.ts";
import { DIRECTIONS, neighbour, OUTSIDE } from "../../../core/grid.ts";
import type { SnakeBattleSetup } from "../setup.ts";
import type { BattleSnake, Board } from "../turn.ts";
import { FULL_HEALTH } from "../turn.ts";

/** The deepest that a search may look, in turns. */
export const MAX_DEPTH = 24;
export const NOBODY_HERE = -1;

export class TrialSnake {
  readonly seat: Seat;
  /** The cells that it has been on, oldest first. Its body is the part from `tail` to `head`. */
  readonly trail: Int16Array;
  tail = 0;
  head: number;
  /** The extra parts on its last cell. The tail stays there for that many turns. */
  stacked: number;
  health: number;
  /** The depth at which it went out, or `IN_PLAY`. */
  outAt: number;
  /** Whether it went out by meeting a head, which the other snake may not choose to do. */
  metHead = false;
  /** Its next move, as an index of `DIRECTIONS`. */
  move = 0;

  constructor(seat: Seat, { body, health, out }: BattleSnake) {
    const cells = [...new Set(body)].reverse();
    this.seat = seat;
    this.trail = new Int16Array(cells.length + MAX_DEPTH + 1);
    this.trail.set(cells);
    this.head = cells.length - 1;
    this.stacked = body.length - cells.length;
    this.health = health;
    this.outAt = out ? -1 : IN_PLAY;
  }

  get headCell(): number {
    return this.trail[this.head];
  }

  get length(): number {
    return this.head - this.tail + 1 + this.stacked;
  }

  get isAlive(): boolean {
    return this.outAt === IN_PLAY;
  }
}

const IN_PLAY = MAX_DEPTH + 1;
/** To take a turn back, these numbers are kept for each snake. Each name is a place among them. */
const [TAIL, STACKED, HEALTH, CELL_SEAT, CELL_PART, ATE, KEPT_SIZE] = [0, 1, 2, 3, 4, 5, 6];

export class TrialBoard {
  readonly setup: SnakeBattleSetup;
  readonly cellCount: number;
  /** By `cell * 4 + direction`: the next cell, or `OUTSIDE`. */
  readonly neighbours: Int16Array;
  /** By cell: 1 where there is an apple. */
  readonly apples: Uint8Array;
  readonly snakes: readonly TrialSnake[];
  /** The turns played since the view. */
  depth = 0;
  /** By cell: the seat whose head was there last, and where that cell is in its trail. */
  readonly #seats: Int8Array;
  readonly #parts: Int16Array;
  readonly #kept: Int16Array;

  constructor({ setup, apples, snakes }: Board) {
    this.setup = setup;
    this.cellCount = setup.width * setup.height;
    this.neighbours = Int16Array.from({ length: this.cellCount * 4 }, (_, index) =>
      neighbour(setup, Math.floor(index / 4), DIRECTIONS[index % 4]),
    );
    this.apples = new Uint8Array(this.cellCount);
    for (const apple of apples) this.apples[apple] = 1;

    this.snakes = snakes.map((snake, seat) => new TrialSnake(seat, snake));
    this.#seats = new Int8Array(this.cellCount).fill(NOBODY_HERE);
    this.#parts = new Int16Array(this.cellCount);
    this.#kept = new Int16Array(MAX_DEPTH * snakes.length * KEPT_SIZE);
    for (const { seat, trail, head } of this.snakes) {
      for (let part = 0; part <= head; part++) {
        this.#seats[trail[part]] = seat;
        this.#parts[trail[part]] = part;
      }
    }
  }

  /** In how many turns a head may enter this cell, if nobody eats. It is 0 or less if it is empty. */
  freeIn(cell: number): number {
    const seat = this.#seats[cell];
    if (seat === NOBODY_HERE) return 0;

    const snake = this.snakes[seat];
    const partsBehind = this.#parts[cell] - snake.tail;
    return partsBehind < 0 || snake.outAt !== IN_PLAY ? 0 : partsBehind + snake.stacked + 1;
  }

  /** Whether this move meets neither an edge nor a body. It may still meet a head. */
  isOpen(snake: TrialSnake, move: number): boolean {
    const cell = this.neighbours[snake.headCell * 4 + move];
    return cell !== OUTSIDE && this.freeIn(cell) <= 1;
  }

  /** Plays each living snake's `move`. */
  playTurn(): void {
    const { snakes, depth } = this;
    // One bit for each seat.
    let crashed = 0;
    for (const snake of snakes) {
      if (snake.isAlive && !this.isOpen(snake, snake.move)) crashed |= 1 << snake.seat;
    }
    for (const snake of snakes) {
      if (snake.isAlive) this.#advance(snake, (crashed & (1 << snake.seat)) !== 0);
    }

    for (const snake of snakes) {
      if (snake.outAt === IN_PLAY && this.#losesAMeeting(snake)) {
        snake.outAt = depth;
        snake.metHead = true;
        this.apples[snake.headCell] = 0;
      }
    }
    for (const snake of snakes) {
      if (snake.outAt === IN_PLAY) this.#occupy(snake);
    }
    this.depth++;
  }

  undoTurn(): void {
    const depth = --this.depth;
    const kept = this.#kept;
    for (const snake of this.snakes) {
      if (snake.outAt < depth) continue;
      const at = this.#keptAt(snake);
      const cell = snake.headCell;
      if (snake.outAt === IN_PLAY) {
        this.#seats[cell] = kept[at + CELL_SEAT];
        this.#parts[cell] = kept[at + CELL_PART];
      }
      if (kept[at + ATE]) this.apples[cell] = 1;
      snake.head--;
      snake.tail = kept[at + TAIL];
      snake.stacked = kept[at + STACKED];
      snake.health = kept[at + HEALTH];
      snake.outAt = IN_PLAY;
      snake.metHead = false;
    }
  }

  #keptAt({ seat }: TrialSnake): number {
    return (this.depth * this.snakes.length + seat) * KEPT_SIZE;
  }

  #advance(snake: TrialSnake, crashes: boolean): void {
    const at = this.#keptAt(snake);
    this.#kept[at + TAIL] = snake.tail;
    this.#kept[at + STACKED] = snake.stacked;
    this.#kept[at + HEALTH] = snake.health;

    const cell = crashes ? OUTSIDE : this.neighbours[snake.headCell * 4 + snake.move];
    snake.trail[++snake.head] = cell;
    if (snake.stacked > 0) snake.stacked--;
    else snake.tail++;

    const eats = !crashes && this.apples[cell] === 1;
    this.#kept[at + ATE] = eats ? 1 : 0;
    snake.health--;
    if (eats) {
      snake.health = FULL_HEALTH;
      snake.stacked++;
    }
    if (crashes || snake.health <= 0) snake.outAt = this.depth;
  }

  #losesAMeeting(snake: TrialSnake): boolean {
    for (const other of this.snakes) {
      const isThere = other.isAlive || (other.outAt === this.depth && other.metHead);
      const meets = other !== snake && isThere && other.headCell === snake.headCell;
      if (meets && other.length >= snake.length) return true;
    }
    return false;
  }

  #occupy(snake: TrialSnake): void {
    const at = this.#keptAt(snake);
    const cell = snake.headCell;
    this.#kept[at + CELL_SEAT] = this.#seats[cell];
    this.#kept[at + CELL_PART] = this.#parts[cell];
    this.#seats[cell] = snake.seat;
    this.#parts[cell] = snake.head;
    this.apples[cell] = 0;
  }
}
