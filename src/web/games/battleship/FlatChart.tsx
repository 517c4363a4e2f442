import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Radar } from "../../../games/battleship/radar.ts";
import { SEA_SIZE, type Square, squareName } from "../../../games/battleship/sea.ts";
import { SHIP_LENGTHS } from "../../../games/battleship/ships.ts";
import type { Shot } from "../../../games/battleship/view.ts";
import { channelsOf } from "../../kit/palette.ts";
import {
  addedShot,
  blipsOf,
  type Chart,
  type ChartedShip,
  FLIGHT_MS,
  LINES,
  liesAcross,
  type Overlay,
  shipOn,
  squareNamed,
} from "./chart.ts";
import type { SeaColours } from "./colours.ts";
import { seaColours } from "./colours.ts";
import { CELL, OUTLINES } from "./flatShips.tsx";
import "./flatChart.css";

const SIDE = SEA_SIZE * CELL;
const HALF = CELL / 2;
const RULINGS = LINES.slice(1)
  .map((line) => `M0 ${line * CELL}H${SIDE}M${line * CELL} 0V${SIDE}`)
  .join("");
const CROSS = "M2.6 2.6l4.8 4.8m0-4.8l-4.8 4.8";
const BURST =
  "M5 0l1.2 2.1 2.3-.6-.6 2.3L10 5 7.9 6.2l.6 2.3-2.3-.6L5 10 3.8 7.9l-2.3.6 .6-2.3L0 5l2.1-1.2-.6-2.3 2.3.6z";
const DIAMOND = "M5 2.4L7.6 5 5 7.6 2.4 5z";
const SIGHT = "M5 .8a4.2 4.2 0 1 0 .01 0M5 0v2.4M5 10V7.6M0 5h2.4M10 5H7.6";

interface FlatChartProps {
  readonly chart: Chart;
  readonly overlay?: Overlay;
  readonly aim?: Square | null;
}

/** The sea from above. */
export function FlatChart({ chart, overlay = {}, aim }: FlatChartProps): VNode {
  const colours = seaColours.value;
  const incoming = useIncomingShot(chart);
  const last = chart.shots.at(-1);
  const isHeld = (ship: ChartedShip): boolean => ship.cells.join() === overlay.held?.join();
  const isOnTop = (ship: ChartedShip): boolean =>
    chart.raised ? ship.kind === chart.raised : isHeld(ship);
  const heldOnTop = [...chart.ships].sort(
    (one, other) => Number(isOnTop(one)) - Number(isOnTop(other)),
  );

  function berthColour(ship: ChartedShip): string {
    if (ship.sunk) return colours.wreck;
    if (ship.kind === chart.raised) return colours.yellow;
    if (ship.cells.every((cell) => overlay.misfits?.includes(cell))) return colours.flag;
    return isHeld(ship) ? colours.yellow : colours.paper;
  }

  return (
    <svg
      class="flat-chart penned"
      viewBox={`0 0 ${SIDE} ${SIDE}`}
      preserveAspectRatio="none"
      style={{ "--flight": `${FLIGHT_MS}ms` }}
      aria-hidden="true"
    >
      <rect width={SIDE} height={SIDE} fill={colours.sea} />
      <g fill={colours.guide} opacity="0.5">
        {aim && <rect y={aim.row * CELL} width={SIDE} height={CELL} />}
        {aim && <rect x={aim.column * CELL} width={CELL} height={SIDE} />}
      </g>
      <path d={RULINGS} stroke={colours.grid} stroke-width="0.25" />
      {overlay.radar && <HeatMap radar={overlay.radar} />}

      {heldOnTop.map((ship) => (
        <g key={`${ship.kind} ${ship.sunk}`} data-incoming={incoming?.ship === ship.kind}>
          <FlatShip ship={ship} berth={berthColour(ship)} />
        </g>
      ))}
      {chart.shots
        .filter((shot) => !shipOn(chart, shot.cell)?.sunk)
        .map((shot) => (
          <g key={shot.cell} transform={moveTo(shot.cell)} data-incoming={shot === incoming}>
            <Mark shot={shot} />
          </g>
        ))}

      {last && (
        <g key={`last ${last.cell}`} transform={moveTo(last.cell)}>
          <rect class="last-shot" width={CELL} height={CELL} rx="1" />
          {incoming && <circle class="shell" cx={HALF} cy={HALF} r="2" />}
          {incoming && <circle class="ripple" cx={HALF} cy={HALF} r={CELL * 1.5} />}
        </g>
      )}
      {aim && <path class="sight" d={SIGHT} transform={moveTo(squareName(aim))} />}
    </svg>
  );
}

/** The shot that was added since the last drawing. */
function useIncomingShot(chart: Chart): Shot | undefined {
  const drawn = useRef(chart);
  return useMemo(() => {
    const before = drawn.current;
    drawn.current = chart;
    return addedShot(before, chart);
  }, [chart]);
}

interface FlatShipProps {
  readonly ship: ChartedShip;
  /** The colour of the card that it is drawn on. */
  readonly berth: string;
  /** For a ship that sticks out of the sea, whose cells cannot tell. */
  readonly across?: boolean;
}

export function FlatShip({ ship, berth, across = liesAcross(ship) }: FlatShipProps): VNode {
  const { edge, soot, runway, red } = seaColours.value;
  const turn = across ? 0 : 90;
  const length = ship.cells.length * CELL;
  const stretch = (length - 3) / (SHIP_LENGTHS[ship.kind] * CELL);
  const transform = `${moveTo(ship.cells[0])} rotate(${turn} ${HALF} ${HALF})`;
  return (
    <g transform={transform} stroke={edge} stroke-width="0.45">
      <rect x="0.9" y="0.9" width={length - 1.8} height={CELL - 1.8} rx="3" fill={berth} />
      <path
        class="ship-outline"
        d={OUTLINES[ship.kind]}
        fill={ship.sunk ? soot : runway}
        transform={`translate(1.5 1) scale(${stretch} 0.76)`}
      />
      {ship.sunk && <path stroke-width="1.3" d={`M1 6.5L${length - 1} 4`} stroke={red} />}
    </g>
  );
}

function Mark({ shot }: { shot: Shot }): VNode {
  const colours = seaColours.value;
  if (shot.answer === "water") {
    return (
      <>
        <rect x="0.7" y="0.7" width={CELL - 1.4} height={CELL - 1.4} fill={colours.underMiss} />
        <path class="cross" d={CROSS} stroke={colours.miss} stroke-width="1.4" />
      </>
    );
  }
  return (
    <>
      <path d={BURST} fill={colours.burst} />
      <path class="cross" d={CROSS} stroke={colours.hit} stroke-width="1.7" />
    </>
  );
}

/** Mixes amounts of light, as the 3D sea does. A channel's light is about its square. */
function heatColour(heat: number, colours: SeaColours): string {
  const hot = channelsOf(colours.hot);
  const mixed = channelsOf(colours.cold).map((cold, channel) =>
    Math.round(Math.sqrt(heat * hot[channel] ** 2 + (1 - heat) * cold ** 2)),
  );
  return `rgb(${mixed.join(" ")})`;
}

function HeatMap({ radar }: { radar: Radar }): VNode {
  const colours = seaColours.value;
  return (
    <g>
      {blipsOf(radar).map(({ cell, heat, radius }) => (
        <circle
          key={cell}
          transform={moveTo(cell)}
          cx={HALF}
          cy={HALF}
          r={radius * CELL}
          fill={heatColour(heat, colours)}
        />
      ))}
      <path
        d={DIAMOND}
        transform={moveTo(radar.hint)}
        fill={colours.paper}
        stroke={colours.edge}
        stroke-width="0.7"
      />
    </g>
  );
}

function moveTo(cell: string): string {
  const { row, column } = squareNamed(cell);
  return `translate(${column * CELL} ${row * CELL})`;
}
