import type { VNode } from "preact";
import type { Bitboard } from "../../../../games/tictactoe/grid.ts";
import { MARKS } from "../../../../games/tictactoe/rules.ts";
import { CELL, centreOf, gridStrokes, markStrokes } from "../strokes.ts";
import { CELLS, EMPTY, GRID } from "./positions.ts";

const { width, height } = EMPTY.setup;
const RULINGS = gridStrokes(width, height, 0).join("");
const STROKES = [MARKS[0], MARKS[1]].map((mark) => markStrokes(mark, 0).join(""));

interface SmallBoardProps {
  readonly marks: readonly Bitboard[];
  /** The cells to highlight. */
  readonly lit?: Bitboard;
}

/** A thumbnail of two bitboards. */
export function SmallBoard({ marks, lit = 0n }: SmallBoardProps): VNode {
  return (
    <svg class="small-board" viewBox={`0 0 ${width * CELL} ${height * CELL}`} aria-hidden="true">
      {CELLS.map((cell) => {
        const bit = GRID.bits[cell];
        const seat = marks.findIndex((held) => held & bit);
        return (
          <g key={cell} transform={`translate(${centreOf(cell, width)})`}>
            {(lit & bit) !== 0n && <rect x="-42" y="-42" width="84" height="84" rx="14" />}
            {seat >= 0 && <path data-seat={seat} d={STROKES[seat]} />}
          </g>
        );
      })}
      <path d={RULINGS} />
    </svg>
  );
}
