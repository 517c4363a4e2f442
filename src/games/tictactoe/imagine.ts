import * as v from "valibot";
import type { SeatView } from "../../core/game.ts";
import { COUNT, checkField, readFields } from "../../core/views.ts";
import { type Bitboard, gridOf, type TictactoeSetup } from "./grid.ts";
import type { TictactoeState } from "./rules.ts";

const FIELDS = v.object({
  cells: v.array(v.nullable(v.picklist(["X", "O"]))),
  turn: v.picklist([0, 1]),
  last: v.nullable(COUNT),
});

/** The view hides nothing. */
export function imagine(view: SeatView<TictactoeSetup>): TictactoeState {
  const { setup, outcome } = view;
  const { cells, turn, last } = readFields(FIELDS, view);
  const grid = gridOf(setup);
  checkField("cells", cells.length === grid.bits.length);
  checkField("last", last === null || last < cells.length);
  checkField("outcome", outcome !== null || cells.includes(null));

  const marks: [Bitboard, Bitboard] = [0n, 0n];
  for (const [cell, mark] of cells.entries()) {
    if (mark) marks[mark === "X" ? 0 : 1] |= grid.bits[cell];
  }
  return { setup, grid, marks, turn, last, outcome };
}
