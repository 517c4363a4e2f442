/** A board that the prover marks and unmarks, and which knows what each line still lacks. */
import type { Seat } from "../../../core/game.ts";
import { gridOf, type TictactoeSetup } from "../grid.ts";

/** A line that lacks this much or more holds a mark of the other seat. */
const BLOCKED = 16;
/** What a line is worth to its free cells, by the marks that it lacks. */
const WORTH = [0, 10_000, 200, 30, 5, 1];

export class Position {
  readonly #cellsOfLine: readonly (readonly number[])[];
  readonly #linesOfCell: readonly (readonly number[])[];
  readonly #isTaken: Uint8Array;
  /** For each seat, how many marks each line lacks. */
  readonly #lacking: readonly Uint8Array[];

  /** `played` are the cells marked so far, by each seat in turn. */
  constructor(setup: TictactoeSetup, played: readonly number[] = []) {
    const { lines, linesThrough } = gridOf(setup);
    this.#cellsOfLine = lines.map((line) => line.cells);
    this.#linesOfCell = linesThrough.map((some) => some.map((line) => lines.indexOf(line)));
    this.#isTaken = new Uint8Array(linesThrough.length);
    this.#lacking = [0, 1].map(() => new Uint8Array(lines.length).fill(setup.line));
    for (const [index, cell] of played.entries()) this.mark(cell, index % 2);
  }

  mark(cell: number, seat: Seat): void {
    this.#change(cell, seat, 1);
  }

  unmark(cell: number, seat: Seat): void {
    this.#change(cell, seat, -1);
  }

  #change(cell: number, seat: Seat, marks: number): void {
    const own = this.#lacking[seat];
    const other = this.#lacking[1 - seat];
    this.#isTaken[cell] += marks;
    for (const line of this.#linesOfCell[cell]) {
      own[line] -= marks;
      other[line] += marks * BLOCKED;
    }
  }

  /** The cells where one more mark of `seat` makes a line. */
  winningCells(seat: Seat): number[] {
    const lacking = this.#lacking[seat];
    const found: number[] = [];
    for (let line = 0; line < lacking.length; line++) {
      if (lacking[line] !== 1) continue;
      for (const cell of this.#cellsOfLine[line]) {
        if (!this.#isTaken[cell] && !found.includes(cell)) found.push(cell);
      }
    }
    return found;
  }

  /** Whether one mark would give `seat` two winning cells. */
  canFork(seat: Seat): boolean {
    const lacking = this.#lacking[seat];
    // The two free cells of a line are partners: a mark on one makes the other a winning cell.
    const partners: number[] = [];
    for (let line = 0; line < lacking.length; line++) {
      if (lacking[line] !== 2) continue;
      const [one, other] = this.#cellsOfLine[line].filter((cell) => !this.#isTaken[cell]);
      for (let index = 0; index < partners.length; index += 2) {
        const sharesOne = partners[index] === one || partners[index + 1] === one;
        const sharesOther = partners[index] === other || partners[index + 1] === other;
        if (sharesOne !== sharesOther) return true;
      }
      partners.push(one, other);
    }
    return false;
  }

  /**
   * The free cells of the lines that a seat could fill in the moves that it has, the most promising
   * first. A mark anywhere else changes nothing in that time.
   */
  cellsThatMatter(movesOfSeat: readonly [number, number]): number[] {
    const worth = new Array<number>(this.#isTaken.length).fill(0);
    const cells: number[] = [];
    for (const seat of [0, 1]) {
      const lacking = this.#lacking[seat];
      for (let line = 0; line < lacking.length; line++) {
        if (lacking[line] > movesOfSeat[seat]) continue;
        for (const cell of this.#cellsOfLine[line]) {
          if (this.#isTaken[cell]) continue;
          if (worth[cell] === 0) cells.push(cell);
          worth[cell] += WORTH[lacking[line]];
        }
      }
    }
    return cells.sort((one, other) => worth[other] - worth[one] || one - other);
  }
}
