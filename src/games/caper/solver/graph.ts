/** A level as a finite graph, found breadth first. Nothing moves by itself, so it is exact. */
import { CODES } from "../blocks.ts";
import type { Place } from "../box.ts";
import type { Position } from "../flight.ts";
import { cellsWith } from "../level.ts";
import { type Landing, LeapCache, leapsOf, placeKey, placeOf, WIN_KEY } from "./leapCache.ts";

/** The search keeps no more states than this. Each rock within reach about doubles them. */
export const STATE_LIMIT = 20_000;

/** One state of the blocks, given as the cells whose block is gone. */
interface World {
  readonly gone: ReadonlySet<number>;
  readonly states: Map<number, State>;
  /** By the cells that a leap removed. Equal lists are one object: see `CellList`. */
  readonly afterRemoving: Map<readonly number[], World>;
}

/** A resting place in one world. */
export interface State {
  /** Its position in `LevelGraph.states`. */
  readonly index: number;
  readonly place: Place;
  readonly world: World;
  /** The fewest leaps that reach it. */
  readonly depth: number;
}

export interface Exit {
  readonly to: State | "win";
  /** Indexes in `LEAPS`. */
  readonly leaps: readonly number[];
}

export interface GraphOptions {
  /** Counts an escape as a win only once every gem is taken. Otherwise gems are ignored. */
  readonly needsGems?: boolean;
  readonly stateLimit?: number;
}

export class LevelGraph {
  /** In order of depth. */
  readonly states: State[] = [];
  /** The fewest leaps that win, once a win has been found. */
  par: number | null = null;
  /** The depth at which the limit first refused a state. Deeper answers would be guesses. */
  fullAt = Number.POSITIVE_INFINITY;

  readonly #cache: LeapCache;
  readonly #keys: readonly number[];
  readonly #gems: readonly number[];
  readonly #limit: number;
  readonly #worlds = new Map<string, World>();
  #expanded = 0;

  constructor(
    position: Position,
    { needsGems = false, stateLimit = STATE_LIMIT }: GraphOptions = {},
  ) {
    // A removed block that affects no leap is ignored: it would only multiply the states.
    const hasDoors = position.blocks.includes(CODES.door);
    const isIgnored = (code: number): boolean =>
      (code === CODES.gem && !needsGems) || (code === CODES.key && !hasDoors);
    const blocks = position.blocks.map((code) => (isIgnored(code) ? CODES.empty : code));

    this.#cache = new LeapCache(blocks);
    this.#keys = cellsWith(blocks, CODES.key);
    this.#gems = cellsWith(blocks, CODES.gem);
    this.#limit = stateLimit;
    this.#add(position.place, this.#worldWithout([]), 0);
  }

  /** Finds every state within one more leap. It says false when there is nothing more to find. */
  spread(): boolean {
    const depth = this.states[this.#expanded]?.depth;
    if (depth === undefined || depth > this.fullAt) return false;

    while (this.states[this.#expanded]?.depth === depth)
      this.#expand(this.states[this.#expanded++]);
    return true;
  }

  /** The leaps from `state` that win or reach a known state, where that end is wanted. */
  exitsFrom(state: State, isWanted: (to: Exit["to"]) => boolean = () => true): Exit[] {
    const exits: Exit[] = [];
    this.#cache.landingsFrom(state.place, state.world.gone).forEach((landing) => {
      const to = this.#target(state, landing);
      if (to && isWanted(to)) exits.push({ to, leaps: leapsOf([landing]) });
    });
    return exits;
  }

  #expand(state: State): void {
    const landings = this.#cache.landingsFrom(state.place, state.world.gone);
    const canWin = landings.some(
      (landing) => landing.key === WIN_KEY && this.#wins(state, landing),
    );
    if (canWin) this.par ??= state.depth + 1;

    // A full graph takes no more states, so only the wins above still matter.
    if (!Number.isFinite(this.fullAt)) this.#addStatesAfter(state, landings);
  }

  #addStatesAfter(state: State, landings: readonly Landing[]): void {
    for (let index = 0; index < landings.length; index++) {
      const { key, removed } = landings[index];
      if (key === WIN_KEY) continue;

      const world = this.#worldAfter(state.world, removed);
      if (world.states.has(key)) continue;

      if (this.states.length >= this.#limit) this.fullAt = state.depth + 1;
      else this.#add(placeOf(key), world, state.depth + 1);
    }
  }

  #target(state: State, landing: Landing): State | "win" | undefined {
    if (landing.key === WIN_KEY) return this.#wins(state, landing) ? "win" : undefined;
    return this.#worldAfter(state.world, landing.removed).states.get(landing.key);
  }

  /** An escape wins if it leaves behind none of the gems that count. */
  #wins({ world }: State, { removed }: Landing): boolean {
    return this.#gems.every((gem) => world.gone.has(gem) || removed.includes(gem));
  }

  #add(place: Place, world: World, depth: number): void {
    const state = { index: this.states.length, place, world, depth };
    world.states.set(placeKey(place), state);
    this.states.push(state);
  }

  #worldAfter(before: World, removed: readonly number[]): World {
    if (removed.length === 0) return before;
    return before.afterRemoving.get(removed) ?? this.#findWorldAfter(before, removed);
  }

  #findWorldAfter(before: World, removed: readonly number[]): World {
    // One key opens every door, so it does not matter which was taken.
    const keys = this.#keys.some((key) => removed.includes(key)) ? this.#keys : [];
    const world = this.#worldWithout([...new Set([...before.gone, ...removed, ...keys])]);
    before.afterRemoving.set(removed, world);
    return world;
  }

  #worldWithout(cells: number[]): World {
    const name = cells.sort((one, other) => one - other).join();
    let world = this.#worlds.get(name);
    if (!world) {
      world = { gone: new Set(cells), states: new Map(), afterRemoving: new Map() };
      this.#worlds.set(name, world);
    }
    return world;
  }
}
