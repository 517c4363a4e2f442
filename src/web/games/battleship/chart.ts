/** What is known of one sea: all that a board needs to draw it. */

import { rowLetter } from "../../../core/notation.ts";
import { clashingShips, type Draft } from "../../../games/battleship/draft.ts";
import { cellNamed } from "../../../games/battleship/knowledge.ts";
import type { Radar } from "../../../games/battleship/radar.ts";
import {
  CELL_NAMES,
  CELLS,
  SEA_SIZE,
  type Square,
  squareName,
  squareOf,
} from "../../../games/battleship/sea.ts";
import type { ShipKind } from "../../../games/battleship/ships.ts";
import type { BattleshipView, Ship, Shot } from "../../../games/battleship/view.ts";
import { describeShip } from "../../../games/battleship/view.ts";

export interface ChartedShip extends Ship {
  readonly sunk: boolean;
}

export interface Chart {
  /** In the order fired. */
  readonly shots: readonly Shot[];
  readonly ships: readonly ChartedShip[];
  /** The ship being placed, while it clashes with another. It is drawn on top. */
  readonly raised?: ShipKind;
}

/** What is drawn on a sea for the moment only. */
export interface Overlay {
  readonly radar?: Radar;
  /** The cells of the ship being placed. */
  readonly held?: readonly string[];
  /** The cells of ships that do not fit where they lie. */
  readonly misfits?: readonly string[];
}

export const EMPTY_CHART: Chart = { shots: [], ships: [] };

/** From a shot to its answer, on either kind of board. */
export const FLIGHT_MS = 380;

/** Cells. The radii of the radar's discs. The hint's stands out even among its equals. */
const BLIP = { least: 0.06, most: 0.33, hint: 0.47 };

/** Where the aim starts. */
export const MIDDLE: Square = { row: 4, column: 4 };

/** The enemy's sea: sunk ships during play, and the whole fleet at the end. */
export function enemyChart({ shots, sunk, enemyFleet }: BattleshipView): Chart {
  return chartOf(shots, enemyFleet ?? sunk);
}

/** This seat's own sea. */
export function ownChart({ fleet, received }: BattleshipView): Chart {
  return chartOf(received, fleet);
}

/** A fleet being arranged. */
export function draftChart(draft: Draft): Chart {
  const held = draft.ships[draft.held];
  const raised = clashingShips(draft).includes(held) ? held.kind : undefined;
  return { ...chartOf([], draft.ships.map(describeShip)), raised };
}

function chartOf(shots: readonly Shot[], ships: readonly Ship[]): Chart {
  const isSunk = ({ kind }: Ship): boolean => shots.some((shot) => shot.ship === kind);
  return { shots, ships: ships.map((ship) => ({ ...ship, sunk: isSunk(ship) })) };
}

export function draftOverlay(draft: Draft): Overlay {
  const misfits = new Set(clashingShips(draft).flatMap((ship) => describeShip(ship).cells));
  return { held: describeShip(draft.ships[draft.held]).cells, misfits: [...misfits] };
}

export interface Blip {
  readonly cell: string;
  /** From 0 to 1, from the lightest cell to the heaviest. */
  readonly heat: number;
  /** In cells. */
  readonly radius: number;
}

/**
 * The radar's discs, one wherever a ship can be. Their weights are often close, so the sizes are
 * spread between the lightest and the heaviest, and can be read without colour.
 */
export function blipsOf({ chances, weights, hint }: Radar): Blip[] {
  const possible = CELLS.filter((cell) => chances[cell] > 0);
  const lightest = Math.min(...possible.map((cell) => weights[cell]));

  return possible.map((index) => {
    const cell = CELL_NAMES[index];
    const share = lightest === 1 ? 1 : (weights[index] - lightest) / (1 - lightest);
    const heat = share * share;
    const radius = cell === hint ? BLIP.hint : BLIP.least + (BLIP.most - BLIP.least) * heat;
    return { cell, heat, radius };
  });
}

export function percentOf(share: number): number {
  return Math.round(100 * share);
}

export function squareNamed(name: string): Square {
  return squareOf(cellNamed(name));
}

export function hasFiredAt(view: BattleshipView, square: Square): boolean {
  return view.shots.some((shot) => shot.cell === squareName(square));
}

export function shipOn(chart: Chart, cell: string): ChartedShip | undefined {
  return chart.ships.find((ship) => ship.cells.includes(cell));
}

export function liesAcross({ cells }: Ship): boolean {
  return squareNamed(cells[0]).row === squareNamed(cells[1]).row;
}

/** The one shot that turns `before` into `after`, if that is how they differ. */
export function addedShot(before: Chart, after: Chart): Shot | undefined {
  const continues = before.shots.every((shot, index) => shot.cell === after.shots[index]?.cell);
  const oneMore = after.shots.length === before.shots.length + 1;
  return continues && oneMore ? after.shots.at(-1) : undefined;
}

// The letters and digits round the sea. All four sides have them, so some are always near.

/** Cells from the edge of the sea to the middle of a label. */
export const LABEL_GAP = 0.42;

interface Label extends Square {
  readonly text: string;
}

const SIDES = [-0.5 - LABEL_GAP, SEA_SIZE - 0.5 + LABEL_GAP];
export const LINES = Array.from({ length: SEA_SIZE }, (_, line) => line);

export const LABELS: readonly Label[] = SIDES.flatMap((side) => [
  ...LINES.map((row) => ({ text: rowLetter(row), row, column: side })),
  ...LINES.map((column) => ({ text: String(column), row: side, column })),
]);
