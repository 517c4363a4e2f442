/** What the missions' board draws. A pupil's program sends it, so any field may be missing or wrong. */
import * as v from "valibot";
import { showValue } from "../../../play/missions/values.ts";
import { CELLS } from "../lesson/positions.ts";
import { CELL } from "../strokes.ts";

export const SIDE = 3;
/** A wrong bitboard is shown as it is, up to this. */
const LARGEST_BITBOARD = 99_999;

function wholeUpTo(largest: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(largest));
}

const BITBOARD = v.fallback(wholeUpTo(LARGEST_BITBOARD), 0);
const PLACE = wholeUpTo(SIDE * CELL - 1);
const SCORE = v.fallback(v.nullable(v.picklist([-1, 0, 1])), null);

const SENT = v.object({
  xs: BITBOARD,
  os: BITBOARD,
  result: v.fallback(v.nullable(v.picklist(["X", "O", "draw"])), null),
  click: v.fallback(v.nullable(v.object({ x: PLACE, y: PLACE })), null),
  /** What `cellAt` made of the click. */
  cell: v.optional(v.unknown()),
  refused: v.fallback(v.boolean(), false),
  games: v.fallback(wholeUpTo(Number.MAX_SAFE_INTEGER), 0),
  /** By cell: what each move was worth to the bot on its last turn. */
  scores: v.fallback(v.pipe(v.array(SCORE), v.maxLength(CELLS.length)), []),
});

export interface Scene extends Omit<v.InferOutput<typeof SENT>, "cell"> {
  /** The highlighted cell. */
  readonly cell: number | null;
  /** What `cellAt` gave, as code. It need not be a cell. */
  readonly answer: string;
  /** In a failed case, the cells that were right, and those that the pupil's code gave. */
  readonly expected: readonly number[];
  readonly got: readonly number[];
}

export function readScene(sent: unknown): Scene {
  const read = v.safeParse(SENT, sent);
  const fields = read.success ? read.output : v.parse(SENT, {});
  const cell = CELLS.find((each) => each === fields.cell) ?? null;
  return { ...fields, cell, answer: showValue(fields.cell), expected: [], got: [] };
}

export function cellsIn(marks: number): number[] {
  return CELLS.filter((cell) => marks & (1 << cell));
}
