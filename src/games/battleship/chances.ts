/**
 * Where the ships afloat may be, by counting their placements.
 *
 * The count is joint over the wounds: each must belong to exactly one ship, and a ship that is hit
 * all over would have been announced as sunk. Away from wounds, ships are counted as if they did
 * not get in each other's way, which keeps a count to microseconds.
 */
import { CLEAR, type Knowledge, WOUND } from "./knowledge.ts";
import { CELLS, cellsAround } from "./sea.ts";
import { FLEETS, placesOf, SHIP_LENGTHS } from "./ships.ts";

/** A ship's cells, and those that touch them. */
export interface Span {
  readonly cells: readonly number[];
  readonly beside: readonly number[];
}

/** It is filled on first use, since every sandbox of every game loads this file. */
const spansByLength = new Map<number, readonly Span[]>();

function spansOf(length: number): readonly Span[] {
  const known = spansByLength.get(length);
  if (known) return known;

  const kind = FLEETS.classic.find((each) => SHIP_LENGTHS[each] === length);
  const spans = (kind ? placesOf(kind) : []).map(({ cells }) => {
    const around = new Set(cells.flatMap(cellsAround));
    return { cells, beside: [...around].filter((cell) => !cells.includes(cell)) };
  });
  spansByLength.set(length, spans);
  return spans;
}

/** The placements of one length that fit what is known. */
export interface Fits {
  readonly length: number;
  /** Those that cover no wound. */
  readonly hidden: readonly Span[];
  /** How many of those cover each cell. */
  readonly counts: Uint8Array;
  /** The others, grouped by the wounds that they cover: bit `n` is `known.wounds[n]`. */
  readonly wounded: ReadonlyMap<number, readonly Span[]>;
}

export interface ShipChances {
  readonly fits: Fits;
  /** The chance that this ship has not been hit yet. */
  readonly unfound: number;
}

export interface Chances {
  /** Shortest first. */
  readonly ships: readonly ShipChances[];
  /** By cell: the chance that it holds a ship which has been hit. */
  readonly ofWounded: Float64Array;
}

/** How many layouts of some of the ships cover each set of wounds. */
type Ways = Map<number, number>;

export function chancesOf(known: Knowledge): Chances {
  const byLength = new Map(
    [...new Set(known.lengths)].map((length) => [length, fitsOf(known, length)]),
  );
  const fleet = known.lengths.flatMap((length) => byLength.get(length) ?? []);
  const ofWounded = new Float64Array(CELLS.length);
  if (known.wounds.length === 0)
    return { ships: fleet.map((fits) => ({ fits, unfound: 1 })), ofWounded };

  const everyWound = (1 << known.wounds.length) - 1;
  const ships = fleet.map((fits, index): ShipChances => {
    const others = fleet.filter((_, other) => other !== index).reduce(addShip, new Map([[0, 1]]));
    const total = addShip(others, fits).get(everyWound) ?? 1;

    for (const [covered, spans] of fits.wounded) {
      const chance = (others.get(everyWound & ~covered) ?? 0) / total;
      for (const cell of spans.flatMap((span) => span.cells)) ofWounded[cell] += chance;
    }
    return { fits, unfound: (fits.hidden.length * (others.get(everyWound) ?? 0)) / total };
  });
  return { ships, ofWounded };
}

function addShip(before: Ways, { hidden, wounded }: Fits): Ways {
  const after: Ways = new Map();
  for (const [covered, ways] of before) {
    after.set(covered, (after.get(covered) ?? 0) + ways * hidden.length);
    for (const [more, spans] of wounded) {
      if (covered & more) continue;
      after.set(covered | more, (after.get(covered | more) ?? 0) + ways * spans.length);
    }
  }
  return after;
}

function fitsOf(known: Knowledge, length: number): Fits {
  const hidden: Span[] = [];
  const counts = new Uint8Array(CELLS.length);
  const wounded = new Map<number, Span[]>();

  for (const span of spansOf(length)) {
    const covered = woundsUnder(known, span);
    if (covered === null) continue;

    if (covered === 0) {
      hidden.push(span);
      for (const cell of span.cells) counts[cell]++;
    } else {
      wounded.set(covered, [...(wounded.get(covered) ?? []), span]);
    }
  }
  return { length, hidden, counts, wounded };
}

/** `null` where no ship afloat can lie. */
function woundsUnder({ cells, wounds, touching }: Knowledge, span: Span): number | null {
  let covered = 0;
  let isWhollyHit = true;
  for (const cell of span.cells) {
    if (cells[cell] === CLEAR) return null;
    if (cells[cell] === WOUND) covered |= 1 << wounds.indexOf(cell);
    else isWhollyHit = false;
  }

  const touchesAnother = !touching && span.beside.some((cell) => cells[cell] === WOUND);
  return isWhollyHit || touchesAnother ? null : covered;
}
