import type { VNode } from "preact";
import { SEA_SIZE, type Square } from "../../../games/battleship/sea.ts";
import type { Shot } from "../../../games/battleship/view.ts";
import { type Chart, type ChartedShip, liesAcross, shipOn, squareNamed } from "./chart.ts";
import type { SeaColours } from "./colours.ts";
import { CELL, ShipOutline } from "./ShipOutline.tsx";

const SIDE = SEA_SIZE * CELL;
const RULINGS = Array.from({ length: SEA_SIZE - 1 }, (_, line) => (line + 1) * CELL)
  .map((offset) => `M0 ${offset}H${SIDE}M${offset} 0V${SIDE}`)
  .join("");
const CROSS = "M2.6 2.6l4.8 4.8m0-4.8l-4.8 4.8";
const BURST =
  "M5 0l1.2 2.1 2.3-.6-.6 2.3L10 5 7.9 6.2l.6 2.3-2.3-.6L5 10 3.8 7.9l-2.3.6 .6-2.3L0 5l2.1-1.2-.6-2.3 2.3.6z";

interface FlatChartProps {
  readonly chart: Chart;
  readonly aim: Square | null;
  readonly colours: SeaColours;
}

/** The sea from above, for where there is no WebGL. */
export function FlatChart({ chart, aim, colours }: FlatChartProps): VNode {
  return (
    <svg class="flat-chart" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
      <rect width={SIDE} height={SIDE} fill={colours.sea} />
      <g fill={colours.guide} opacity="0.5">
        {aim && <rect y={aim.row * CELL} width={SIDE} height={CELL} />}
        {aim && <rect x={aim.column * CELL} width={CELL} height={SIDE} />}
      </g>
      {chart.shots.map((shot) => (
        <g key={shot.cell} transform={moveTo(shot.cell)}>
          {shipOn(chart, shot.cell)?.sunk ? (
            <rect width={CELL} height={CELL} fill={colours.wreck} />
          ) : (
            <Mark shot={shot} colours={colours} />
          )}
        </g>
      ))}
      <path d={RULINGS} stroke={colours.grid} stroke-width="0.25" />
      {chart.ships.map((ship) => (
        <g key={ship.kind} transform={moorings(ship)}>
          <ShipOutline kind={ship.kind} />
        </g>
      ))}
    </svg>
  );
}

function Mark({ shot, colours }: { shot: Shot; colours: SeaColours }): VNode {
  if (shot.answer === "water") return <path class="cross" d={CROSS} stroke={colours.blue} />;
  return (
    <>
      <path d={BURST} fill={colours.burst} />
      <path class="cross" d={CROSS} stroke={colours.red} stroke-width="1.7" />
    </>
  );
}

function moveTo(cell: string): string {
  const { row, column } = squareNamed(cell);
  return `translate(${column * CELL} ${row * CELL})`;
}

function moorings(ship: ChartedShip): string {
  const turn = liesAcross(ship) ? 0 : 90;
  return `${moveTo(ship.cells[0])} rotate(${turn} ${CELL / 2} ${CELL / 2})`;
}
