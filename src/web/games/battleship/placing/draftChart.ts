/** A fleet being arranged, as the board draws it. */
import { clashingShips, type Draft } from "../../../../games/battleship/draft.ts";
import { CELL_NAMES } from "../../../../games/battleship/sea.ts";
import type { Place } from "../../../../games/battleship/ships.ts";
import type { Chart, Overlay } from "../chart.ts";

export function draftChart({ ships }: Draft): Chart {
  return {
    shots: [],
    ships: ships.map((ship) => ({ kind: ship.kind, cells: namesOf(ship), sunk: false })),
  };
}

export function draftOverlay(draft: Draft): Overlay {
  const misfits = new Set(clashingShips(draft).flatMap(namesOf));
  return { held: namesOf(draft.ships[draft.held]), misfits: [...misfits] };
}

function namesOf({ cells }: Place): string[] {
  return cells.map((cell) => CELL_NAMES[cell]);
}
