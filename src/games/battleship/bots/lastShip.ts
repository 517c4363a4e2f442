/** With one ship left and unhit, a whole hunt is short enough to play out for each first shot. */
import type { Fits } from "../chances.ts";
import { CELLS } from "../sea.ts";
import { latticesFor } from "./lattices.ts";

/** First shots are tried if they cover at most this many fewer placements than the likeliest. */
const SHORTFALL = 1;

/** By cell: the inverse of the least effort of a hunt that begins there, or 0 if not worth trying. */
export function lastShipWorth(fits: Fits): Float64Array {
  const { counts, hidden } = fits;
  const through: number[][] = CELLS.map(() => []);
  for (const [index, span] of hidden.entries()) {
    for (const cell of span.cells) through[cell].push(index);
  }

  const worth = new Float64Array(CELLS.length);
  const open = CELLS.filter((cell) => counts[cell] > 0);
  const enough = Math.max(...counts) - SHORTFALL;
  for (const lattice of latticesFor(fits.length)) {
    // A hunt gives ties to the earliest cell in this order.
    const order = [...new Set([...lattice.filter((cell) => counts[cell] > 0), ...open])];
    for (const first of open.filter((cell) => counts[cell] >= enough)) {
      worth[first] = Math.max(worth[first], 1 / effortOfHunt(fits, through, order, first));
    }
  }
  return worth;
}

/** The shots needed to find the ship, added up over its placements, always taking the likeliest. */
function effortOfHunt(
  { counts, hidden }: Fits,
  through: readonly number[][],
  order: readonly number[],
  first: number,
): number {
  const left = counts.slice();
  const ruledOut = new Uint8Array(hidden.length);
  let remaining = hidden.length;
  let effort = 0;

  for (let shot = first; remaining > 0; shot = likeliest(order, left)) {
    effort += remaining;
    for (const index of through[shot]) {
      if (ruledOut[index]) continue;
      ruledOut[index] = 1;
      remaining--;
      for (const cell of hidden[index].cells) left[cell]--;
    }
  }
  return effort;
}

function likeliest(order: readonly number[], counts: Uint8Array): number {
  let best = order[0];
  for (const cell of order) {
    if (counts[cell] > counts[best]) best = cell;
  }
  return best;
}
