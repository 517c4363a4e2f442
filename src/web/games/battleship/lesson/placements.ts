/** The radar's placements, counted plainly: each one as 1. */
import { chancesOf, type Span } from "../../../../games/battleship/chances.ts";
import { knowledgeOf } from "../../../../games/battleship/knowledge.ts";
import { CELLS } from "../../../../games/battleship/sea.ts";
import { SHIP_LENGTHS, type ShipKind } from "../../../../games/battleship/ships.ts";
import type { BattleshipView } from "../../../../games/battleship/view.ts";

export interface Placement {
  readonly kind: ShipKind;
  readonly cells: readonly number[];
}

/** The step from one cell of a ship to the next: 1 across, and more down. */
export function strideOf({ cells }: Pick<Span, "cells">): number {
  return cells[1] - cells[0];
}

/** Ship by ship, every place that fits the shots so far: first across, then down. */
export function placementsIn(view: BattleshipView): Placement[] {
  const { ships } = chancesOf(knowledgeOf(view));
  return view.afloat.flatMap((kind) => {
    const fits = ships.find((ship) => ship.fits.length === SHIP_LENGTHS[kind])?.fits;
    const spans = fits ? [fits.hidden, ...fits.wounded.values()].flat() : [];
    return spans
      .sort((one, other) => strideOf(one) - strideOf(other) || one.cells[0] - other.cells[0])
      .map(({ cells }) => ({ kind, cells }));
  });
}

/** By cell, how many of the placements cover it. */
export function coverOf(placements: readonly Placement[]): number[] {
  const counts = CELLS.map(() => 0);
  for (const cell of placements.flatMap(({ cells }) => cells)) counts[cell]++;
  return counts;
}
