import { chancesOf, type Fits } from "../chances.ts";
import { type Knowledge, unknownCells } from "../knowledge.ts";
import { CELLS } from "../sea.ts";
import { huntWorth } from "./hunt.ts";
import { latticesFor } from "./lattices.ts";

/** Tuned by simulation: how much less a miss costs on the best cell for hunting. */
const HUNT_REFUND = 0.78;
/** The chance of finding another ship, in proportion to the hunt's worth. */
const STRAY_HIT = 0.05;
/** How far a likely hit is favoured beyond its chance: 0 goes by chance and 1 by odds. */
const BOLDNESS = 0.65;

/** Shots this close to the best count as equal. Any of the many such openings is as strong. */
const OPENING_MARGIN = 0.2;
const ROUNDING_MARGIN = 1e-9;

/** First shots are tried if they cover at most this many fewer placements than the likeliest. */
const SHORTFALL = 1;

/** The cells that are equally best. */
export function bestCells(known: Knowledge): number[] {
  const worth = worthOfShots(known);
  const open = unknownCells(known);
  const margin = open.length === CELLS.length ? OPENING_MARGIN : ROUNDING_MARGIN;
  const enough = Math.max(...open.map((cell) => worth[cell])) * (1 - margin);
  return open.filter((cell) => worth[cell] >= enough);
}

/** By cell, how much `best` wants to fire there. It means nothing on a cell that is not unknown. */
export function worthOfShots(known: Knowledge): Float64Array {
  const chances = chancesOf(known);
  const isHunting = known.wounds.length === 0;
  if (isHunting && chances.ships.length === 1) return lastShipWorth(chances.ships[0].fits);

  const hunt = huntWorth(known, chances);
  if (isHunting) return hunt;

  return chances.ofWounded.map((chance, cell) => {
    const waste = (1 - BOLDNESS * chance) * (1 - HUNT_REFUND * hunt[cell]);
    return (chance + STRAY_HIT * hunt[cell]) / waste;
  });
}

/**
 * With one ship left and unhit, a whole hunt is short enough to play out for each first shot. By
 * cell: the inverse of the least effort of a hunt that begins there, or 0 if not worth trying.
 */
function lastShipWorth(fits: Fits): Float64Array {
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
