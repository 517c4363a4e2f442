/**
 * Where every leap from a place ends, simulated as few times as possible.
 *
 * A leap depends only on its place and on the removable blocks that it meets. So each place keeps
 * a decision tree: the leaps that met nothing are stored once at its root, and the others
 * fork on the first block that they met, then on the second, and so on.
 *
 * The busiest loops avoid `for…of`, which is slow until Node has compiled it.
 */
import type { Ending } from "../blocks.ts";
import type { Place } from "../box.ts";
import { ROWS } from "../level.ts";
import { LEAPS } from "../notation.ts";
import { Physics } from "../physics.ts";
import { Sheet } from "../sheet.ts";
import * as tuning from "../tuning.ts";

// Copies, for speed: see physics.ts.
const { BLOCK, REST_STEP } = tuning;

/** Leaps from one place that met the same blocks and ended alike. */
export interface Landing {
  /** The key of the resting place, or `WIN_KEY` or `LOSS_KEY`. */
  readonly key: number;
  /** The removable cells met on the way, in order. */
  readonly met: readonly number[];
  /** The cells emptied on the way. */
  readonly removed: readonly number[];
  /** Its leaps are a chain in the batch, from `first` to `last`. `leapsOf` lists them. */
  readonly batch: Batch;
  readonly first: number;
  last: number;
}

/** Leaps flown together. Chains make less garbage than a growing list for each landing. */
interface Batch {
  /** Indexes in `LEAPS`. */
  readonly leaps: readonly number[];
  /** For each position in `leaps`, the next position with the same landing. */
  readonly next: Uint16Array;
}

interface Node {
  readonly landings: readonly Landing[];
  readonly forks: readonly Fork[];
}

interface Fork {
  readonly cell: number;
  /** The leaps that meet the cell, as they were first flown. */
  readonly flown: readonly Landing[];
  /** What follows with the cell's block there, and with it gone; filled in when first needed. */
  readonly branches: [Node | undefined, Node | undefined];
}

const EVERY_LEAP = [...LEAPS.keys()];
/** More resting places than a row can have, the margins outside the sheet included. */
const PLACES_PER_ROW = 256;
/** No resting place has these two keys. */
export const WIN_KEY = 0;
const LOSS_KEY = 1;
const KEY_COUNT = PLACES_PER_ROW * (((ROWS + 1) * BLOCK) / REST_STEP);

/** In steps. The Traço can rest with its middle just off the sheet's left edge. */
const LEFT_MARGIN = 8;

/** A number that only this resting place has. */
export function placeKey({ x, y }: Place): number {
  return ((y * PLACES_PER_ROW + x) / REST_STEP + LEFT_MARGIN) | 0;
}

export function placeOf(key: number): Place {
  const row = Math.floor(key / PLACES_PER_ROW);
  return { x: (key - row * PLACES_PER_ROW - LEFT_MARGIN) * REST_STEP, y: row * REST_STEP };
}

function keyOf(ending: Ending, place: Place): number {
  if (ending === "rested") return placeKey(place);
  return ending === "escaped" ? WIN_KEY : LOSS_KEY;
}

export class LeapCache {
  readonly #sheet: Sheet;
  readonly #physics: Physics;
  readonly #roots = new Map<number, Node>();
  /** By key, an index in the list that `#fly` is making. An entry from an older list is harmless. */
  readonly #latestTo = new Uint16Array(KEY_COUNT);
  #gone: ReadonlySet<number> = new Set();

  constructor(blocks: readonly number[]) {
    this.#sheet = new Sheet(blocks);
    this.#physics = new Physics(this.#sheet);
  }

  /** Every way that a leap from `place` can win or rest, with the cells in `gone` emptied. */
  landingsFrom(place: Place, gone: ReadonlySet<number>): Landing[] {
    this.#setGone(gone);

    const key = placeKey(place);
    const root = this.#roots.get(key) ?? this.#grow(this.#fly(place, EVERY_LEAP), 0);
    this.#roots.set(key, root);

    const landings: Landing[] = [];
    this.#gather(place, root, 0, landings);
    return landings;
  }

  #setGone(gone: ReadonlySet<number>): void {
    if (gone === this.#gone) return;
    for (const cell of this.#gone) this.#sheet.restore(cell);
    for (const cell of gone) this.#sheet.empty(cell);
    this.#gone = gone;
  }

  #gather(place: Place, node: Node, depth: number, landings: Landing[]): void {
    for (let index = 0; index < node.landings.length; index++) landings.push(node.landings[index]);
    for (let index = 0; index < node.forks.length; index++) {
      const { cell, flown, branches } = node.forks[index];
      const side = this.#gone.has(cell) ? 1 : 0;
      branches[side] ??= this.#grow(this.#fly(place, leapsOf(flown)), depth + 1);
      this.#gather(place, branches[side], depth + 1, landings);
    }
  }

  /** Flies the leaps, and puts those that are alike in one landing. */
  #fly(from: Place, leaps: readonly number[]): Landing[] {
    const sheet = this.#sheet;
    const physics = this.#physics;
    physics.takeOff(from);
    const { met: metAtTakeOff, removed: removedAtTakeOff } = sheet;

    const batch = { leaps, next: new Uint16Array(leaps.length) };
    const landings: Landing[] = [];
    for (let index = 0; index < leaps.length; index++) {
      const key = keyOf(physics.fly(LEAPS[leaps[index]]), physics);
      const met = sheet.met.cells;
      const removed = sheet.removed.cells;
      const latest = this.#latestTo[key];
      const like = latest < landings.length ? landings[latest] : null;

      if (like?.key === key && like.met === met && like.removed === removed) {
        batch.next[like.last] = index;
        like.last = index;
      } else {
        this.#latestTo[key] = landings.length;
        landings.push({ key, met, removed, batch, first: index, last: index });
      }
      sheet.rewind(metAtTakeOff, removedAtTakeOff);
    }
    sheet.undoLeap();
    return landings;
  }

  /** Builds the node for landings that agree on the first `depth` blocks that they met. */
  #grow(flown: readonly Landing[], depth: number): Node {
    const settled: Landing[] = [];
    const unsettled = new Map<number, Landing[]>();
    for (const landing of flown) {
      if (landing.met.length === depth) {
        if (landing.key !== LOSS_KEY) settled.push(landing);
        continue;
      }
      const group = unsettled.get(landing.met[depth]);
      if (group) group.push(landing);
      else unsettled.set(landing.met[depth], [landing]);
    }

    const forks = Array.from(unsettled, ([cell, group]): Fork => {
      const node = this.#grow(group, depth + 1);
      const branches: Fork["branches"] = this.#gone.has(cell)
        ? [undefined, node]
        : [node, undefined];
      return { cell, flown: group, branches };
    });
    return { landings: settled, forks };
  }
}

/** The leaps of these landings, as indexes in `LEAPS`. */
export function leapsOf(landings: readonly Landing[]): number[] {
  const leaps: number[] = [];
  landings.forEach(({ batch, first, last }) => {
    for (let index = first; index !== last; index = batch.next[index]) {
      leaps.push(batch.leaps[index]);
    }
    leaps.push(batch.leaps[last]);
  });
  return leaps;
}
