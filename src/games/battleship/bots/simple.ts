/** The bots that shoot as people do. */

import type { Random } from "../../../core/game.ts";
import { pickOne } from "../../../core/random.ts";
import { type Knowledge, UNKNOWN, unknownCells, WOUND } from "../knowledge.ts";
import { cellOf, isAtSea, squareOf } from "../sea.ts";

const HEADINGS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** A cell next to a wound, and how many wounds lie in a line behind it. */
interface Lead {
  readonly cell: number;
  readonly behind: number;
}

function leadsIn({ cells, wounds }: Knowledge): Lead[] {
  return wounds.flatMap((wound) =>
    HEADINGS.flatMap(([down, right]) => {
      const { row, column } = squareOf(wound);
      const square = { row, column };
      let behind = 0;
      while (isAtSea(square) && cells[cellOf(square)] === WOUND) {
        square.row += down;
        square.column += right;
        behind++;
      }
      return isAtSea(square) && cells[cellOf(square)] === UNKNOWN
        ? [{ cell: cellOf(square), behind }]
        : [];
    }),
  );
}

/** Hunts at random, and then tries the neighbours of its hits. */
export function easyCell(known: Knowledge, random: Random): number {
  const neighbours = leadsIn(known).map(({ cell }) => cell);
  return pickOne(random, neighbours.length > 0 ? neighbours : unknownCells(known));
}

/** Hunts on one colour of a chessboard, which every ship must cross, and follows lines of hits. */
export function mediumCell(known: Knowledge, random: Random, colour: number): number {
  const leads = leadsIn(known);
  const inLine = leads.filter(({ behind }) => behind > 1);
  if (leads.length > 0) return pickOne(random, inLine.length > 0 ? inLine : leads).cell;

  const onColour = unknownCells(known).filter((cell) => {
    const { row, column } = squareOf(cell);
    return (row + column) % 2 === colour;
  });
  return pickOne(random, onColour);
}
