/**
 * A shot names a cell: a letter for the row, from the top, and a digit from 0 for the column. A
 * placement names each ship's top or left cell and its direction: `C3h A0v F5h`.
 */
import {
  CELL,
  type CellName,
  cellOf,
  readCell,
  squeeze,
  unreadableMove,
} from "../../core/notation.ts";
import { type Square, squareName } from "./sea.ts";
import type { Anchor } from "./ships.ts";

export type BattleshipMove =
  | { readonly type: "shot"; readonly square: Square }
  | { readonly type: "placement"; readonly anchors: readonly Anchor[] };

/** Legal with or without touching. */
export const EXAMPLE_PLACEMENTS = {
  small: "C3h A0v F5h",
  classic: "C3h A0v F5h A7v J0h",
} as const;

const ANCHORS = new RegExp(`(${CELL})-?([HV])`, "gy");

export function parseMove(text: string): BattleshipMove {
  const squeezed = squeeze(text);
  const shot = readCell(squeezed);
  if (shot) return { type: "shot", square: squareOf(shot) };

  const found = [...squeezed.matchAll(ANCHORS)];
  if (found.length === 0) throw unreadableMove(text, "C5");

  const lengthRead = found.reduce((length, [part]) => length + part.length, 0);
  if (lengthRead < squeezed.length) throw unreadableMove(text, EXAMPLE_PLACEMENTS.small);
  return { type: "placement", anchors: found.map(readAnchor) };
}

export function formatMove(move: BattleshipMove): string {
  return move.type === "shot" ? squareName(move.square) : formatPlacement(move.anchors);
}

export function formatPlacement(anchors: readonly Anchor[]): string {
  return anchors.map((anchor) => squareName(anchor) + anchor.direction).join(" ");
}

function squareOf({ row, number }: CellName): Square {
  return { row, column: number };
}

function readAnchor([, cell, direction]: readonly string[]): Anchor {
  return { ...squareOf(cellOf(cell)), direction: direction === "H" ? "h" : "v" };
}
