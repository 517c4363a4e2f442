/**
 * Shapes: what a mark on a free cell would make of one line through it. The names are those of five
 * in a row. Where a shorter line wins, a "four" is still one mark short of a win, and so on.
 */

export const DEAD = 0;
export const ONE = 1;
export const OPEN_ONE = 2;
export const WIDE_ONE = 3;
export const TWO = 4;
export const ROOMY_TWO = 5;
export const NARROW_TWO = 6;
export const OPEN_TWO = 7;
export const WIDE_TWO = 8;
export const THREE = 9;
export const ROOMY_THREE = 10;
export const OPEN_THREE = 11;
export const WIDE_THREE = 12;
export const FOUR = 13;
export const OPEN_FOUR = 14;
export const FIVE = 15;

/**
 * A shape is known by what one more mark can make of it: an open four has two ways to become a five.
 * The first row that fits is the shape.
 */
const DEFINITIONS = [
  { shape: OPEN_FOUR, becomes: FIVE, ways: 2 },
  { shape: FOUR, becomes: FIVE, ways: 1 },
  { shape: WIDE_THREE, becomes: OPEN_FOUR, ways: 2 },
  { shape: OPEN_THREE, becomes: OPEN_FOUR, ways: 1 },
  { shape: ROOMY_THREE, becomes: FOUR, ways: 3 },
  { shape: THREE, becomes: FOUR, ways: 1 },
  { shape: WIDE_TWO, becomes: OPEN_THREE, ways: 4 },
  { shape: OPEN_TWO, becomes: OPEN_THREE, ways: 3 },
  { shape: NARROW_TWO, becomes: OPEN_THREE, ways: 1 },
  { shape: ROOMY_TWO, becomes: THREE, ways: 4 },
  { shape: TWO, becomes: THREE, ways: 1 },
  { shape: WIDE_ONE, becomes: NARROW_TWO, ways: 6 },
  { shape: OPEN_ONE, becomes: NARROW_TWO, ways: 1 },
  { shape: ONE, becomes: TWO, ways: 1 },
];

/** How far along a line a mark can matter, each way. */
export const REACH = 4;
/** A window is a cell with the cells in reach on one line, a bit for each. */
export const WINDOW = 2 * REACH + 1;
export const WHOLE_WINDOW = (1 << WINDOW) - 1;
const MIDDLE = 1 << REACH;
const WINDOW_BITS = Array.from({ length: WINDOW }, (_, place) => 1 << place);

const tables = new Map<number, Uint8Array>();

/**
 * The shapes for every way to fill a window. The index has X's marks in its low nine bits and O's in
 * its high nine, and a place off the board counts as both. An entry has X's shape in its low four bits
 * and O's in its high four. If the middle cell is taken, both are `DEAD`.
 */
export function shapeTable(line: number): Uint8Array {
  const known = tables.get(line);
  if (known) return known;

  const shapeOf = shapeFinder(line);
  const table = new Uint8Array(1 << (2 * WINDOW));
  for (let crosses = 0; crosses <= WHOLE_WINDOW; crosses++) {
    for (let noughts = 0; noughts <= WHOLE_WINDOW; noughts++) {
      if ((crosses | noughts) & MIDDLE) continue;
      const forCrosses = shapeOf((crosses & ~noughts) | MIDDLE, noughts);
      const forNoughts = shapeOf((noughts & ~crosses) | MIDDLE, crosses);
      table[crosses | (noughts << WINDOW)] = forCrosses | (forNoughts << 4);
    }
  }
  tables.set(line, table);
  return table;
}

/** The bits of each run of `line` cells through the middle of a window. */
function winningRuns(line: number): number[] {
  return Array.from({ length: line }, (_, shift) => ((1 << line) - 1) << (REACH - shift));
}

/** `own` and `blocked` are windows. Each answer is worked out once. */
function shapeFinder(line: number): (own: number, blocked: number) => number {
  const runs = winningRuns(line);
  const known = new Int8Array(1 << (2 * WINDOW)).fill(-1);

  function shapeOf(own: number, blocked: number): number {
    const index = own | (blocked << WINDOW);
    if (known[index] < 0) known[index] = workOut(own, blocked);
    return known[index];
  }

  function workOut(own: number, blocked: number): number {
    if (runs.some((run) => (own & run) === run)) return FIVE;

    const open = runs.filter((run) => (run & blocked) === 0);
    const useful = open.reduce((bits, run) => bits | run, 0) & ~own;
    const next = WINDOW_BITS.filter((bit) => useful & bit).map((bit) =>
      shapeOf(own | bit, blocked),
    );

    const fitting = DEFINITIONS.find(
      ({ becomes, ways }) => next.filter((shape) => shape >= becomes).length >= ways,
    );
    return fitting?.shape ?? DEAD;
  }

  return shapeOf;
}
