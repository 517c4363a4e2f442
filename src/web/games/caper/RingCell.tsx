import type { VNode } from "preact";
import { COLUMNS, ROWS } from "../../../games/caper/level.ts";
import "./ring.css";

/** The sheet and its ring, in blocks. */
export const RING_VIEW_BOX = `-1 -1 ${COLUMNS + 2} ${ROWS + 2}`;

const TILE = { x: 0.05, y: 0.05, width: 0.9, height: 0.9, rx: 0.15 };
const MARKS = { victory: "M.27 .53 .44 .7 .74 .3", defeat: "M.3 .3 .7 .7M.7 .3 .3 .7" };

interface RingCellProps {
  readonly column: number;
  readonly row: number;
  readonly verdict: keyof typeof MARKS;
  /** It ended the flight. */
  readonly isJudge?: boolean;
}

/** One of the cells round the sheet, which play never shows. */
export function RingCell({ column, row, verdict, isJudge }: RingCellProps): VNode {
  return (
    <g class={verdict} data-judge={isJudge || undefined} transform={`translate(${column} ${row})`}>
      <rect {...TILE} fill="var(--card)" />
      <rect {...TILE} fill="currentColor" fill-opacity="0.14" />
      <path d={MARKS[verdict]} stroke="currentColor" stroke-width="0.09" />
    </g>
  );
}
