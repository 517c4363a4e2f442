/**
 * A lattice is every n-th diagonal of the sea. A ship of length n crosses it exactly once wherever
 * it lies, so a hunt that keeps to one lattice wastes no shot on ground already covered.
 */
import type { Fits } from "../chances.ts";
import { CELLS, squareOf } from "../sea.ts";
import { SHIP_LENGTHS } from "../ships.ts";

/** A lattice that costs this many more shots than the best one counts a sixteenth as much. */
const TOLERANCE = 0.7;

function latticesSpaced(spacing: number): number[][] {
  // Rising and falling diagonals; on a chessboard the two are the same.
  const slopes = spacing === 2 ? [1] : [1, spacing - 1];
  return slopes.flatMap((slope) =>
    Array.from({ length: spacing }, (_, phase) =>
      CELLS.filter(
        (cell) => (squareOf(cell).row + slope * squareOf(cell).column) % spacing === phase,
      ),
    ),
  );
}

const LATTICES = new Map<number, number[][]>(
  Object.values(SHIP_LENGTHS).map((length) => [length, latticesSpaced(length)]),
);

export function latticesFor(length: number): readonly (readonly number[])[] {
  return LATTICES.get(length) ?? [];
}

/** By cell, from 0 to 1: how far it lies on the lattices that would find this ship soonest. */
export function latticeFavour(fits: Fits): Float64Array {
  const lattices = latticesFor(fits.length);
  const costs = lattices.map((lattice) => meanShotsOn(lattice, fits));
  const cheapest = Math.min(...costs);

  const favour = new Float64Array(CELLS.length);
  let highest = 0;
  for (const [index, lattice] of lattices.entries()) {
    const doubt = 1 + (costs[index] - cheapest) / TOLERANCE;
    for (const cell of lattice) {
      favour[cell] += 1 / (doubt * doubt * doubt * doubt);
      if (fits.counts[cell] > 0) highest = Math.max(highest, favour[cell]);
    }
  }
  return favour.map((value) => value / highest);
}

/** The shots needed on average, firing at the lattice's likeliest cells first. */
function meanShotsOn(lattice: readonly number[], { counts, hidden }: Fits): number {
  const likeliestFirst = lattice.map((cell) => counts[cell]).sort((one, other) => other - one);
  return (
    likeliestFirst.reduce((sum, count, earlier) => sum + count * (earlier + 1), 0) / hidden.length
  );
}
