import type { VNode } from "preact";
import { clamp } from "../../../../core/numbers.ts";
import { VICTORY } from "../../../../games/caper/blocks.ts";
import { middleColumn, middleRow } from "../../../../games/caper/box.ts";
import type { Arrival } from "../../../../games/caper/flight.ts";
import { COLUMNS, isOnSheet, ROWS } from "../../../../games/caper/level.ts";
import { Sheet } from "../../../../games/caper/sheet.ts";
import { BLOCK, HEIGHT } from "../../../../games/caper/tuning.ts";
import { SPRINGBOARD } from "./levels.ts";

const TILE = { x: 0.05, y: 0.05, width: 0.9, height: 0.9, rx: 0.15 };

const MARKS = { victory: "M.27 .53 .44 .7 .74 .3", defeat: "M.3 .3 .7 .7M.7 .3 .3 .7" };

const SHEET = new Sheet(SPRINGBOARD.blocks);
const RING = Array.from({ length: (COLUMNS + 2) * (ROWS + 2) }, (_, index) => ({
  column: (index % (COLUMNS + 2)) - 1,
  row: Math.floor(index / (COLUMNS + 2)) - 1,
})).filter(({ column, row }) => !isOnSheet(column, row));

/** The cells round the sheet, with a flight's path and the cell that ended it. Sizes are in blocks. */
export function RingCells({ view: { flight, place } }: { view: Arrival }): VNode {
  const hasLeft = flight.ending === "escaped" || flight.ending === "fell";
  const judge = {
    column: clamp(middleColumn(place.x), -1, COLUMNS),
    row: clamp(middleRow(place.y), -1, ROWS),
  };
  const way = flight.path.map(({ x, y }) => `${x / BLOCK},${(y - HEIGHT / 2) / BLOCK}`);

  return (
    <svg viewBox={`-1 -1 ${COLUMNS + 2} ${ROWS + 2}`} aria-hidden="true">
      <polyline points={way.join(" ")} />
      {RING.map(({ column, row }) => {
        const verdict = SHEET.blockAt(column, row) === VICTORY ? "victory" : "defeat";
        const isJudge = hasLeft && column === judge.column && row === judge.row;
        return (
          <g
            key={`${column} ${row}`}
            class={verdict}
            data-judge={isJudge || undefined}
            transform={`translate(${column} ${row})`}
          >
            <rect {...TILE} />
            <rect class="tint" {...TILE} />
            <path d={MARKS[verdict]} />
          </g>
        );
      })}
    </svg>
  );
}
