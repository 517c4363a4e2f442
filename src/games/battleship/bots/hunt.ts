/**
 * What a miss is worth to the search for the ships not yet found.
 *
 * The hunt ends when the last ship is found, and that is mostly the shortest. So the worth of a
 * cell is its chance of a hit with the shortest ship counting most, raised where the cell fits a
 * pattern that will cover the sea without overlap.
 */
import type { Chances, Fits, ShipChances } from "../chances.ts";
import { CLEAR, type Knowledge } from "../knowledge.ts";
import { CELLS, cellsAround, squareOf } from "../sea.ts";
import { latticeFavour } from "./lattices.ts";

/** Each is the share by which a cell's worth rises. They were tuned by simulation. */
const ON_LATTICE = 0.25;
/** While hunting the boat: for also suiting the lattice that will be wanted once it is found. */
const ON_NEXT_LATTICE = 0.09;
/** For each cleared cell at its corners, as a diagonal wall stops ships in both directions. */
const EXTENDS_DIAGONAL = 0.08;

const CORNERS = CELLS.map((cell) => {
  const { row, column } = squareOf(cell);
  return cellsAround(cell).filter(
    (other) => squareOf(other).row !== row && squareOf(other).column !== column,
  );
});

/** By cell, from 0 to 1. The best cell has 1 if some ship is sure to be unfound. */
export function huntWorth(known: Knowledge, { ships }: Chances): Float64Array {
  const worth = new Float64Array(CELLS.length);
  const unfound = ships.filter((ship) => ship.unfound > 0);

  // The shortest ship may be hit already, so any ship may be the shortest one still unfound.
  let allShorterFound = 1;
  for (const [index, ship] of unfound.entries()) {
    const chance = allShorterFound * ship.unfound;
    if (chance === 0) break;
    allShorterFound -= chance;

    const plan = worthIfShortest(known, ship.fits, unfound.slice(index + 1));
    for (const cell of CELLS) worth[cell] += chance * plan[cell];
  }
  return worth;
}

function worthIfShortest(
  known: Knowledge,
  shortest: Fits,
  others: readonly ShipChances[],
): Float64Array {
  const worth = Float64Array.from(shortest.counts, (count) => count / shortest.hidden.length);
  for (const { fits, unfound } of others) {
    // A longer ship will mostly be found on the way, so it counts as the ratio to the power 2.5.
    const ratio = shortest.length / fits.length;
    const weight = (unfound * ratio * ratio * Math.sqrt(ratio)) / fits.hidden.length;
    for (const cell of CELLS) worth[cell] += weight * fits.counts[cell];
  }

  const favour = latticeFavour(shortest);
  const next = shortest.length === 2 ? others.find(({ fits }) => fits.length === 3) : undefined;
  const nextFavour = next && latticeFavour(next.fits);

  let highest = 0;
  for (const cell of CELLS) {
    let walls = 0;
    for (const corner of CORNERS[cell]) walls += known.cells[corner] === CLEAR ? 1 : 0;

    worth[cell] *= 1 + ON_LATTICE * favour[cell] + ON_NEXT_LATTICE * (nextFavour?.[cell] ?? 0);
    worth[cell] *= 1 + EXTENDS_DIAGONAL * walls;
    highest = Math.max(highest, worth[cell]);
  }
  return worth.map((value) => value / highest);
}
