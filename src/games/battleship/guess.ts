/**
 * Draws places for the ships afloat that agree with all the shots.
 *
 * It counts the layouts that cover each wound once, as if ships could lie on each other. It draws
 * one of those, and starts again if two ships clash. So every true layout is equally likely. In
 * the rare sea where nearly all of them clash, a search finds a layout instead.
 */
import type { Random } from "../../core/game.ts";
import { pickOne, shuffled } from "../../core/random.ts";
import { rememberingLast } from "../../core/remember.ts";
import { clash, type Fleet } from "./fleet.ts";
import type { CellMask } from "./sea.ts";
import { type Place, placesOf, type ShipKind } from "./ships.ts";

export interface Clues {
  /** The ships afloat. */
  readonly kinds: readonly ShipKind[];
  /** The cells where none of them can be. */
  readonly clear: CellMask;
  /** The cells where one of them was hit. */
  readonly wounds: CellMask;
  readonly touching: boolean;
}

/** Of the draws, before the search takes over. */
const MOST_TRIES = 1000;

/** In any order. It gives `null` if no layout agrees with the clues. */
export function drawShipsAfloat(clues: Clues, random: Random): Fleet | null {
  const layouts = layoutsFor(clues);
  if (layouts.count(0, clues.wounds) === 0) return null;

  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const layout = layouts.draw(random);
    if (layout) return layout;
  }
  return search(layouts.places, clues.wounds, clues.touching, random);
}

const layoutsFor = rememberingLast(
  ({ kinds, clear, wounds, touching }: Clues) => `${kinds} ${clear} ${wounds} ${touching}`,
  (clues) => new Layouts(clues),
);

/** The layouts that cover each wound once. Their ships may still clash. */
class Layouts {
  /** By ship: where it can lie. */
  readonly places: readonly (readonly Place[])[];
  readonly #clues: Clues;
  /** By ship: the same places, grouped by the wounds that they cover. */
  readonly #groups: readonly ReadonlyMap<CellMask, readonly Place[]>[];
  /** By ship: what `count` has given so far. */
  readonly #counts: readonly Map<CellMask, number>[];

  constructor(clues: Clues) {
    this.#clues = clues;
    this.places = clues.kinds.map((kind) => placesOf(kind).filter((each) => canLie(each, clues)));
    this.#groups = this.places.map((places) => groupByWounds(places, clues.wounds));
    this.#counts = this.places.map(() => new Map());
  }

  /** In how many ways the ships from this one on can cover just these wounds. */
  count(ship: number, wounds: CellMask): number {
    if (ship === this.places.length) return wounds === 0n ? 1 : 0;
    const known = this.#counts[ship].get(wounds);
    if (known !== undefined) return known;

    let count = 0;
    for (const [covered, places] of this.#groups[ship]) {
      count += places.length * this.#countAfter(ship, wounds, covered);
    }
    this.#counts[ship].set(wounds, count);
    return count;
  }

  /** It gives `null` where two ships of the layout that it drew clash. */
  draw(random: Random): Fleet | null {
    const layout: Place[] = [];
    let { wounds } = this.#clues;
    for (let ship = 0; ship < this.places.length; ship++) {
      const place = this.#drawPlace(ship, wounds, random);
      if (layout.some((earlier) => clash(place, earlier, this.#clues.touching))) return null;
      layout.push(place);
      wounds &= ~place.mask;
    }
    return layout;
  }

  /** A place is as likely as there are ways to go on from it. */
  #drawPlace(ship: number, wounds: CellMask, random: Random): Place {
    let ticket = Math.floor(random() * this.count(ship, wounds));
    let chosen: readonly Place[] = [];
    for (const [covered, places] of this.#groups[ship]) {
      chosen = places;
      ticket -= places.length * this.#countAfter(ship, wounds, covered);
      if (ticket < 0) break;
    }
    return pickOne(random, chosen);
  }

  /** The ways to go on, once this ship covers some of the wounds. */
  #countAfter(ship: number, wounds: CellMask, covered: CellMask): number {
    const areStillOpen = (wounds & covered) === covered;
    return areStillOpen ? this.count(ship + 1, wounds ^ covered) : 0;
  }
}

function canLie({ mask, surroundings }: Place, { clear, wounds, touching }: Clues): boolean {
  if ((mask & clear) !== 0n) return false;
  // A ship that is hit all over would have been announced as sunk.
  if ((mask & wounds) === mask) return false;
  return touching || (surroundings & wounds) === (mask & wounds);
}

function groupByWounds(places: readonly Place[], wounds: CellMask): Map<CellMask, Place[]> {
  const groups = new Map<CellMask, Place[]>();
  for (const place of places) {
    const covered = place.mask & wounds;
    const group = groups.get(covered);
    if (group) group.push(place);
    else groups.set(covered, [place]);
  }
  return groups;
}

/**
 * Tries the places in a random order, and backs up from a dead end. It settles the wounds first,
 * and then the ship with the fewest places, so that dead ends show early.
 */
function search(
  placesByShip: readonly (readonly Place[])[],
  wounds: CellMask,
  touching: boolean,
  random: Random,
): Fleet | null {
  if (placesByShip.length === 0) return wounds === 0n ? [] : null;
  const [fewest] = [...placesByShip].sort((one, other) => one.length - other.length);
  if (fewest.length === 0) return null;

  const firstWound = wounds & -wounds;
  const coversIt = ({ mask }: Place): boolean => (mask & firstWound) !== 0n;
  const candidates = wounds === 0n ? fewest : placesByShip.flat().filter(coversIt);

  for (const place of shuffled(random, candidates)) {
    const left = placesByShip
      .filter(([{ kind }]) => kind !== place.kind)
      .map((places) => places.filter((other) => !clash(place, other, touching)));
    const rest = search(left, wounds & ~place.mask, touching, random);
    if (rest) return [place, ...rest];
  }
  return null;
}
