/** The kinds of ship, and every place where one can lie. */
import {
  CELLS,
  type CellMask,
  cellOf,
  cellsAround,
  isAtSea,
  maskOf,
  type Square,
  squareOf,
} from "./sea.ts";

export const SHIP_LENGTHS = {
  boat: 2,
  carrier: 3,
  destroyer: 4,
  submarine: 3,
  battleship: 5,
} as const;

export type ShipKind = keyof typeof SHIP_LENGTHS;

/** Placement moves and seeds both go by this order. */
export const FLEETS = {
  small: ["boat", "carrier", "destroyer"],
  classic: ["boat", "carrier", "destroyer", "submarine", "battleship"],
} as const satisfies Record<string, readonly ShipKind[]>;

/** A ship's top or left cell, and whether it lies across (`h`) or down (`v`) from there. */
export interface Anchor extends Square {
  readonly direction: "h" | "v";
}

/** One ship in one position. */
export interface Place {
  readonly kind: ShipKind;
  readonly anchor: Anchor;
  readonly cells: readonly number[];
  readonly mask: CellMask;
  /** Its cells and all that touch them. */
  readonly surroundings: CellMask;
}

/** Gives `null` where the ship would stick out of the sea. */
export function placeAt(kind: ShipKind, anchor: Anchor): Place | null {
  const { row, column, direction } = anchor;
  const squares = Array.from({ length: SHIP_LENGTHS[kind] }, (_, step) =>
    direction === "h" ? { row, column: column + step } : { row: row + step, column },
  );
  if (!squares.every(isAtSea)) return null;

  const cells = squares.map(cellOf);
  const surroundings = maskOf(cells.flatMap(cellsAround));
  return { kind, anchor, cells, mask: maskOf(cells), surroundings };
}

const knownPlaces = new Map<ShipKind, readonly Place[]>();

/** Cell by cell, across before down. Seeds depend on this order. */
export function placesOf(kind: ShipKind): readonly Place[] {
  const known = knownPlaces.get(kind);
  if (known) return known;

  const places = CELLS.map(squareOf)
    .flatMap((square) => [
      placeAt(kind, { ...square, direction: "h" }),
      placeAt(kind, { ...square, direction: "v" }),
    ])
    .filter((place) => place !== null);
  knownPlaces.set(kind, places);
  return places;
}
