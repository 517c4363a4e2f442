/**
 * A simple position that a search changes in place. Each winning line keeps a count of both players'
 * marks, so wins and threats follow from a move at once. Deep searches use `position.ts`.
 */
import { otherSeat, type Seat } from "../../../core/game.ts";
import { type Grid, gridOf } from "../grid.ts";
import { MARKS, type TictactoeView } from "../rules.ts";

const FREE = -1;
/** A line that only one player has marks in is worth this much, by how many marks it lacks. */
const LINE_WORTH = [0, 900, 110, 14, 2, 0];

const lineIndexes = new WeakMap<Grid, number[][]>();

function linesByCell(grid: Grid): number[][] {
  const known =
    lineIndexes.get(grid) ??
    grid.linesThrough.map((lines) => lines.map((line) => grid.lines.indexOf(line)));
  lineIndexes.set(grid, known);
  return known;
}

export class Board {
  readonly grid: Grid;
  turn: Seat;
  freeCount: number;
  /** A digit in base 3 for each cell that was free at first. It is exact for up to 33 of them. */
  key = 0;

  readonly #length: number;
  readonly #owners: Int8Array;
  readonly #linesAt: readonly number[][];
  /** By seat, and then by line. */
  readonly #counts: readonly [Uint8Array, Uint8Array];
  /** By seat: how many lines free of the other's marks lack 0, 1, 2… marks. */
  readonly #lacking: readonly [Int16Array, Int16Array];
  /** By cell: what 1 in its digit of the key is worth. */
  readonly #digits: Float64Array;

  constructor({ setup, cells, turn }: TictactoeView) {
    this.grid = gridOf(setup);
    const lineCount = this.grid.lines.length;
    this.turn = turn;
    this.freeCount = cells.length;
    this.#length = setup.line;
    this.#owners = new Int8Array(cells.length).fill(FREE);
    this.#linesAt = linesByCell(this.grid);
    this.#counts = [new Uint8Array(lineCount), new Uint8Array(lineCount)];
    this.#lacking = [new Int16Array(LINE_WORTH.length), new Int16Array(LINE_WORTH.length)];
    for (const lacking of this.#lacking) lacking[setup.line] = lineCount;
    this.#digits = new Float64Array(cells.length);

    let digit = 1;
    for (const [cell, mark] of cells.entries()) {
      if (mark) {
        this.#count(cell, mark === MARKS[0] ? 0 : 1, 1);
      } else {
        this.#digits[cell] = digit;
        digit *= 3;
      }
    }
  }

  isFree(cell: number): boolean {
    return this.#owners[cell] === FREE;
  }

  freeCells(): number[] {
    const free: number[] = [];
    for (let cell = 0; cell < this.#owners.length; cell++) {
      if (this.isFree(cell)) free.push(cell);
    }
    return free;
  }

  /** Gives what `look` finds once the side to move has marked `cell`, and takes the mark back. */
  after<Result>(cell: number, look: () => Result): Result {
    const seat = this.turn;
    this.#count(cell, seat, 1);
    const result = this.afterPass(look);
    this.#count(cell, seat, -1);
    return result;
  }

  /** The same if it made no mark at all. A pass does not change the key, so do not cache by it. */
  afterPass<Result>(look: () => Result): Result {
    this.turn = otherSeat(this.turn);
    const result = look();
    this.turn = otherSeat(this.turn);
    return result;
  }

  /** The free cells of the seat's open lines that lack so many marks: 1 to win, 2 to threaten. */
  cellsLacking(seat: Seat, marks: number): number[] {
    const found: number[] = [];
    const own = this.#counts[seat];
    const other = this.#counts[otherSeat(seat)];
    const wanted = this.#length - marks;

    for (let line = 0, left = this.#lacking[seat][marks]; left > 0; line++) {
      if (own[line] !== wanted || other[line] !== 0) continue;
      left--;
      for (const cell of this.grid.lines[line].cells) {
        if (this.isFree(cell) && !found.includes(cell)) found.push(cell);
      }
    }
    return found;
  }

  /**
   * False if the seat surely cannot force a win. By the theorem of Erdős and Selfridge: weigh each
   * of its open lines as a half for every mark lacking. If they add up to less than 1, the other
   * side, when it is to move, can block them all; with the seat itself to move, less than a half.
   */
  mayForceWin(seat: Seat): boolean {
    const lacking = this.#lacking[seat];
    const isToMove = seat === this.turn;
    const movesLeft = (this.freeCount + (isToMove ? 1 : 0)) >> 1;

    let weight = 0;
    for (let marks = Math.min(this.#length, movesLeft); marks > 0; marks--)
      weight = (weight + lacking[marks]) / 2;
    return weight >= (isToMove ? 0.5 : 1);
  }

  /** The free cells, those that do most for one's own lines and against the other's first. */
  promisingCells(): number[] {
    const promise = new Int32Array(this.#owners.length);
    const [own, other] = [this.#counts[this.turn], this.#counts[otherSeat(this.turn)]];

    for (let line = 0; line < own.length; line++) {
      if (own[line] > 0 && other[line] > 0) continue;
      const marks = own[line] + other[line];
      const gain = marks === 0 ? 1 : LINE_WORTH[this.#length - marks] * (own[line] > 0 ? 5 : 4);
      for (const cell of this.grid.lines[line].cells) promise[cell] += gain;
    }

    return this.freeCells().sort((first, second) => promise[second] - promise[first]);
  }

  /** Adds a mark, or with a `change` of −1 removes it. */
  #count(cell: number, seat: Seat, change: 1 | -1): void {
    const own = this.#counts[seat];
    const other = this.#counts[otherSeat(seat)];
    const ownLacking = this.#lacking[seat];
    const otherLacking = this.#lacking[otherSeat(seat)];

    for (const line of this.#linesAt[cell]) {
      const without = change > 0 ? own[line] : own[line] - 1;
      own[line] += change;
      if (without === 0) otherLacking[this.#length - other[line]] -= change;
      if (other[line] === 0) {
        ownLacking[this.#length - without] -= change;
        ownLacking[this.#length - without - 1] += change;
      }
    }

    this.#owners[cell] = change > 0 ? seat : FREE;
    this.freeCount -= change;
    this.key += change * (seat + 1) * this.#digits[cell];
  }
}
