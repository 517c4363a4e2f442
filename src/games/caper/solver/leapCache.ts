/**
 * Where every leap from a place ends, flown as seldom as can be.
 *
 * A leap depends only on its place and on the removable blocks that it meets. So each place keeps
 * a decision tree: the leaps that met nothing are settled at its root for good, and the others
 * fork on the first block that they met, then on the second, and so on.
 */
import type { Ending } from "../blocks.ts";
import type { Place } from "../box.ts";
import { LEAPS } from "../notation.ts";
import { Physics } from "../physics.ts";
import { Sheet } from "../sheet.ts";
import { REST_STEP } from "../tuning.ts";

/** What some leaps from one place have in common. Leaps that lose are left out. */
export interface Landing {
  /** `null` for a win. */
  readonly place: Place | null;
  /** The cells emptied on the way. */
  readonly removed: readonly number[];
  /** Indexes in `LEAPS`. */
  readonly leaps: number[];
}

interface Node {
  readonly landings: readonly Landing[];
  readonly forks: readonly Fork[];
}

interface Fork {
  readonly cell: number;
  readonly leaps: readonly number[];
  /** What follows with the cell's block there, and with it gone; filled in when first needed. */
  readonly branches: [Node | undefined, Node | undefined];
}

interface Trial {
  readonly leap: number;
  readonly ending: Ending;
  readonly place: Place;
  readonly met: readonly number[];
  readonly removed: readonly number[];
}

const EVERY_LEAP = [...LEAPS.keys()];
const NO_CELLS: readonly number[] = [];
/** More resting places than a row can have, the margins outside the sheet included. */
const PLACES_PER_ROW = 256;
const WIN_KEY = -1_000_000;

/** A number that only this resting place has. */
export function placeKey({ x, y }: Place): number {
  return ((y * PLACES_PER_ROW + x) / REST_STEP) | 0;
}

export class LeapCache {
  readonly #sheet: Sheet;
  readonly #physics: Physics;
  readonly #roots = new Map<number, Node>();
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
    for (const cell of gone) this.#sheet.remove(cell);
    this.#gone = gone;
  }

  #gather(place: Place, node: Node, depth: number, landings: Landing[]): void {
    for (const landing of node.landings) landings.push(landing);
    for (const { cell, leaps, branches } of node.forks) {
      const side = this.#gone.has(cell) ? 1 : 0;
      branches[side] ??= this.#grow(this.#fly(place, leaps), depth + 1);
      this.#gather(place, branches[side], depth + 1, landings);
    }
  }

  #fly(from: Place, leaps: readonly number[]): Trial[] {
    const sheet = this.#sheet;
    const physics = this.#physics;
    return leaps.map((leap) => {
      const ending = physics.leap(from, LEAPS[leap]);
      const met = sheet.met.size > 0 ? sheet.met.toArray() : NO_CELLS;
      const removed = sheet.removed.size > 0 ? sheet.removed.toArray() : NO_CELLS;
      sheet.undoLeap();
      return { leap, ending, place: { x: physics.x, y: physics.y }, met, removed };
    });
  }

  /** Builds the node for trials that agree on the first `depth` blocks that they met. */
  #grow(trials: readonly Trial[], depth: number): Node {
    const settled: Trial[] = [];
    const unsettled = new Map<number, Trial[]>();
    for (const trial of trials) {
      if (trial.met.length === depth) {
        settled.push(trial);
        continue;
      }
      const group = unsettled.get(trial.met[depth]);
      if (group) group.push(trial);
      else unsettled.set(trial.met[depth], [trial]);
    }

    const forks = Array.from(unsettled, ([cell, group]): Fork => {
      const flown = this.#grow(group, depth + 1);
      const branches: Fork["branches"] = this.#gone.has(cell)
        ? [undefined, flown]
        : [flown, undefined];
      return { cell, leaps: group.map(({ leap }) => leap), branches };
    });
    return { landings: mergeAlike(settled), forks };
  }
}

function mergeAlike(trials: readonly Trial[]): Landing[] {
  const landings = new Map<number | string, Landing>();
  for (const { leap, ending, place, removed } of trials) {
    if (ending !== "rested" && ending !== "escaped") continue;

    const where = ending === "escaped" ? WIN_KEY : placeKey(place);
    const key = removed.length > 0 ? `${where} ${removed}` : where;
    const landing = landings.get(key);
    if (landing) landing.leaps.push(leap);
    else landings.set(key, { place: ending === "escaped" ? null : place, removed, leaps: [leap] });
  }
  return [...landings.values()];
}
