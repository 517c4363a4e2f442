/**
 * Where every leap from a place ends, simulated as few times as possible.
 *
 * A leap depends only on its place and on the removable blocks that it meets. So each place keeps
 * a decision tree: the leaps that met nothing are stored once at its root, and the others
 * fork on the first block that they met, then on the second, and so on.
 */
import type { Place } from "../box.ts";
import { LEAPS } from "../notation.ts";
import { Physics } from "../physics.ts";
import { Sheet } from "../sheet.ts";
import { REST_STEP } from "../tuning.ts";

/** What some leaps from one place have in common. */
export interface Landing {
  /** `null` for a win. */
  readonly place: Place | null;
  /** The cells emptied on the way. */
  readonly removed: readonly number[];
  /** Indexes in `LEAPS`. */
  readonly leaps: readonly number[];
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

/** Leaps that met the same blocks and ended alike. */
interface Trial {
  readonly key: number;
  readonly met: readonly number[];
  readonly removed: readonly number[];
  readonly leaps: number[];
}

const EVERY_LEAP = [...LEAPS.keys()];
/** More resting places than a row can have, the margins outside the sheet included. */
const PLACES_PER_ROW = 256;
const WIN_KEY = -1_000_000;
const LOSS_KEY = WIN_KEY - 1;

/** In steps. The Traço can rest with its middle just off the sheet's left edge. */
const LEFT_MARGIN = 8;

/** A number that only this resting place has. */
export function placeKey({ x, y }: Place): number {
  return ((y * PLACES_PER_ROW + x) / REST_STEP + LEFT_MARGIN) | 0;
}

function placeOf(key: number): Place {
  const row = Math.floor(key / PLACES_PER_ROW);
  return { x: (key - row * PLACES_PER_ROW - LEFT_MARGIN) * REST_STEP, y: row * REST_STEP };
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
    const trials: Trial[] = [];
    const latestTo = new Map<number, Trial>();
    for (const leap of leaps) {
      const key = this.#flyOne(from, leap);
      const like = latestTo.get(key);

      if (like && sheet.met.equals(like.met) && sheet.removed.equals(like.removed)) {
        like.leaps.push(leap);
      } else {
        const trial = {
          key,
          met: sheet.met.toArray(),
          removed: sheet.removed.toArray(),
          leaps: [leap],
        };
        trials.push(trial);
        latestTo.set(key, trial);
      }
      sheet.undoLeap();
    }
    return trials;
  }

  /** Gives the key of the leap's end, and leaves what it met and removed on the sheet. */
  #flyOne(from: Place, leap: number): number {
    const ending = this.#physics.leap(from, LEAPS[leap]);
    if (ending === "rested") return placeKey(this.#physics);
    return ending === "escaped" ? WIN_KEY : LOSS_KEY;
  }

  /** Builds the node for trials that agree on the first `depth` blocks that they met. */
  #grow(trials: readonly Trial[], depth: number): Node {
    const landings: Landing[] = [];
    const unsettled = new Map<number, Trial[]>();
    for (const trial of trials) {
      if (trial.met.length === depth) {
        const { key, removed, leaps } = trial;
        if (key !== LOSS_KEY)
          landings.push({ place: key === WIN_KEY ? null : placeOf(key), removed, leaps });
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
      return { cell, leaps: leapsOf(group), branches };
    });
    return { landings, forks };
  }
}

function leapsOf(trials: readonly Trial[]): number[] {
  const leaps: number[] = [];
  for (const trial of trials) leaps.push(...trial.leaps);
  return leaps;
}
