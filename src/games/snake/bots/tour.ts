/** The autopilot's safety rests on this file alone: a snake that lies along a tour can follow it for ever. */
import { OUTSIDE } from "../../../core/grid.ts";
import { DisjointSets } from "./disjointSets.ts";
import type { Lanes } from "./lanes.ts";

/** By cell, the next cell of a closed walk that visits every cell once. */
export type Tour = Int16Array;

export interface TourOnLanes {
  readonly lanes: Lanes;
  readonly tour: Tour;
}

const UNDECIDED = 0;
const OPEN = 1;
const SHUT = 2;

/** A tour of which `body`, head first, is one piece; or `null` if these lanes have none. */
export function tourThrough(lanes: Lanes, body: readonly number[]): Tour | null {
  const { ground, around, across, gate, block } = lanes;
  const gates = new Uint8Array(around.length);
  const tree = new DisjointSets(lanes.vertexCount);
  let branches = 0;

  function open(cell: number): boolean {
    if (!tree.join(block[cell], block[across[cell]])) return false;
    gates[gate[cell]] = OPEN;
    branches++;
    return true;
  }

  // The body decides the gates that it passes. It cannot decide one both ways without crossing itself.
  for (let part = 1; part < body.length; part++) {
    const cell = body[part];
    const next = body[part - 1];
    if (next === around[cell]) {
      if (across[cell] !== OUTSIDE) gates[gate[cell]] = SHUT;
    } else if (next !== across[cell] || (gates[gate[cell]] !== OPEN && !open(cell))) {
      return null;
    }
  }

  for (const cell of ground.floor) {
    if (across[cell] !== OUTSIDE && gates[gate[cell]] === UNDECIDED) open(cell);
  }
  if (branches !== ground.floor.length / 4 - 1) return null;

  const tour = around.slice();
  for (const cell of ground.floor) {
    if (across[cell] !== OUTSIDE && gates[gate[cell]] === OPEN) tour[cell] = across[cell];
  }
  return tour;
}

/** True if `body`, head first, is one piece of the tour. */
export function liesAlong(tour: Tour, body: readonly number[]): boolean {
  return body.every((cell, part) => part === 0 || tour[cell] === body[part - 1]);
}

/** The cells after `from`, up to and including the first of `goals` that the tour meets. */
export function followTour(tour: Tour, from: number, goals: readonly number[]): number[] {
  const route = [tour[from]];
  while (!goals.includes(route[route.length - 1])) route.push(tour[route[route.length - 1]]);
  return route;
}

/** A tour through `body`, on whichever layout of lanes has one. */
export function findTour(layouts: readonly Lanes[], body: readonly number[]): TourOnLanes | null {
  for (const lanes of layouts) {
    const tour = tourThrough(lanes, body);
    if (tour) return { lanes, tour };
  }
  return null;
}
