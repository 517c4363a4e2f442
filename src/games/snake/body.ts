/**
 * The snake, kept as marks on the board: each of its cells holds the way to the part ahead. A step
 * changes three marks at most, whatever the length, and a whole 64×64 board packs into 512 numbers.
 */
import { DIRECTIONS, type Direction, directionBetween, neighbour } from "../../core/grid.ts";
import { rememberingLast } from "../../core/remember.ts";
import { type SnakeSetup, START_DIRECTION } from "./board.ts";

export interface Body {
  readonly head: number;
  readonly tail: number;
  readonly length: number;
  readonly marks: readonly number[];
  /** The cell after `cell` along `mark`, at `cell * MARK_COUNT + mark`. A match's bodies share it. */
  readonly exits: Int16Array;
}

/** Marks 1 to 4 are the directions, in order. */
const EMPTY = 0;
const MARK_COUNT = 5;
const MARK_BITS = 3;
const MARK_MASK = 0b111;
const MARKS_PER_WORD = 8;

const exitsOf = rememberingLast(
  ({ width, height, mode }: SnakeSetup) => `${width} ${height} ${mode}`,
  (setup) => {
    const cellCount = setup.width * setup.height;
    const exits = new Int16Array(cellCount * MARK_COUNT);
    for (const direction of DIRECTIONS) {
      for (let cell = 0; cell < cellCount; cell++) {
        exits[cell * MARK_COUNT + markOf(direction)] = neighbour(setup, cell, direction);
      }
    }
    return exits;
  },
);

/**
 * The body whose cells were listed last, and the body one step after it. A game is mostly viewed after
 * every step, and changing the two ends of that list is much quicker than following the marks again.
 */
let listed: { readonly body: Body; readonly cells: number[]; next: Body | null } | undefined;

/** `cells` go head first, each next to the one before. */
export function createBody(setup: SnakeSetup, cells: readonly number[]): Body {
  const wordCount = Math.ceil((setup.width * setup.height) / MARKS_PER_WORD);
  const marks = Array.from({ length: wordCount }, () => EMPTY);
  for (const [part, cell] of cells.entries()) {
    // The head has no part ahead, and any mark will do for it.
    const ahead = directionBetween(setup, cell, cells[part - 1]) ?? START_DIRECTION;
    writeMark(marks, cell, markOf(ahead));
  }

  const exits = exitsOf(setup);
  return { head: cells[0], tail: cells[cells.length - 1], length: cells.length, marks, exits };
}

export function covers(body: Body, cell: number): boolean {
  return readMark(body.marks, cell) !== EMPTY;
}

/** Moves the head one cell. The tail follows, unless the snake grows. */
export function advance(body: Body, direction: Direction, grows: boolean): Body {
  const { exits } = body;
  const mark = markOf(direction);
  const head = exits[body.head * MARK_COUNT + mark];
  const marks = body.marks.slice();

  // The tail leaves first, because the head may be taking its cell.
  if (!grows) writeMark(marks, body.tail, EMPTY);
  writeMark(marks, body.head, mark);
  writeMark(marks, head, mark);

  const tail = grows ? body.tail : partAhead(body, body.tail);
  const moved = { head, tail, length: grows ? body.length + 1 : body.length, marks, exits };
  if (listed?.body === body) listed.next = moved;
  return moved;
}

/** Head first. The list is the caller's own. */
export function cellsOf(body: Body): number[] {
  if (listed?.next === body) {
    const { cells } = listed;
    cells.unshift(body.head);
    if (cells.length > body.length) cells.pop();
    listed = { body, cells, next: null };
  } else if (listed?.body !== body) {
    listed = { body, cells: followMarks(body), next: null };
  }
  return listed.cells.slice();
}

function followMarks(body: Body): number[] {
  const cells = new Array<number>(body.length);
  let cell = body.tail;
  for (let part = body.length - 1; part >= 0; part--) {
    cells[part] = cell;
    cell = partAhead(body, cell);
  }
  return cells;
}

function partAhead({ marks, exits }: Body, cell: number): number {
  return exits[cell * MARK_COUNT + readMark(marks, cell)];
}

function markOf(direction: Direction): number {
  return DIRECTIONS.indexOf(direction) + 1;
}

function readMark(marks: readonly number[], cell: number): number {
  const shift = (cell % MARKS_PER_WORD) * MARK_BITS;
  return (marks[Math.floor(cell / MARKS_PER_WORD)] >> shift) & MARK_MASK;
}

function writeMark(marks: number[], cell: number, mark: number): void {
  const word = Math.floor(cell / MARKS_PER_WORD);
  const shift = (cell % MARKS_PER_WORD) * MARK_BITS;
  marks[word] = (marks[word] & ~(MARK_MASK << shift)) | (mark << shift);
}
