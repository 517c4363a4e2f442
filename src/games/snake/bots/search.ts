/**
 * A beam search for a short way to the apple that leaves the snake along a tour.
 *
 * That holds if neither the blocks' tree nor the posts' gets a loop. Each step on a lane moves to
 * another block or another post, so it is enough that a step never comes to a vertex which the snake
 * lies beside, except back through the gate by which it left. Steps that the tail will have passed
 * by the time of eating are free of all this, lanes included.
 */
import { OUTSIDE } from "../../../core/grid.ts";
import { afterEating, stepsApart, WAYS } from "./ground.ts";
import type { Lanes } from "./lanes.ts";
import { FAR, Outlook } from "./outlook.ts";
import { tourThrough } from "./tour.ts";

/** Ways kept at each step. Large boards keep fewer, because their ways are many and long. */
const BEAM_WIDTH = 24;
const NARROW_BEAM_WIDTH = 10;
const LARGE_BOARD = 1000;

/**
 * What a step beside a wall or the snake is worth, in steps. A compact snake leaves the free cells
 * in one piece, which shortens the way to every later apple.
 */
const COMPACT_STEP = 1.5;
/** Of two ways that both meet the deadline, the one with more spare time is a little better. */
const HASTE = 0.1;
/** Two ways along lanes between the same cells differ by a multiple of this. */
const LAP = 4;

/** The end of a way that the head might take. */
interface Step {
  readonly cell: number;
  readonly time: number;
  readonly before: Step | null;
  /** What the way has earned by keeping close to walls and to the snake, in steps. */
  readonly compactness: number;
  /** Where the way would rejoin the old body's blocks if it turned back, or `OUTSIDE`. */
  readonly rejoinsAt: number;
  /** The steps in all that it will take at best. */
  arrival: number;
  rank: number;
}

const FORBIDDEN = -1;

/** The cells to visit, ending with an apple's; `null` if no route of `fewest` to `most` steps was found. */
export function searchRoute(
  lanes: Lanes,
  body: readonly number[],
  apples: readonly number[],
  fewest: number,
  most: number,
): number[] | null {
  let shortest: number[] | null = null;
  for (const apple of apples) {
    const outlook = new Outlook(lanes, body, apple, apples);
    shortest = searchTowards(outlook, fewest, shortest ? shortest.length - 1 : most) ?? shortest;
  }
  return shortest;
}

function searchTowards(outlook: Outlook, fewest: number, most: number): number[] | null {
  function attempt(earliest: number, latest: number): number[] | null {
    outlook.findDeadline(earliest);
    return outlook.deadline > latest ? null : new Search(outlook).run(latest);
  }

  // The first search learns the deadline as it goes. A second can count on it from the first step.
  const first = attempt(fewest, most);
  if (!first || first.length <= 2 * LAP) return first;
  return attempt(Math.max(first.length - LAP, fewest), first.length - 1) ?? first;
}

class Search {
  readonly #outlook: Outlook;
  readonly #lanes: Lanes;
  /** When any way first came to each cell and vertex, which bounds how far back to look. */
  readonly #cellsReached: Int16Array;
  readonly #verticesReached: Int16Array;
  readonly #slots: Int16Array;

  constructor(outlook: Outlook) {
    this.#outlook = outlook;
    this.#lanes = outlook.lanes;
    this.#cellsReached = new Int16Array(outlook.cellTimes.length).fill(FAR);
    this.#verticesReached = new Int16Array(outlook.vertexTimes.length).fill(FAR);
    this.#slots = new Int16Array(outlook.cellTimes.length);
  }

  run(latest: number): number[] | null {
    const { body, apple } = this.#outlook;
    let beam = [stepTo(body[0], null, 0, OUTSIDE)];
    let best: Step | null = null;
    let last = latest;

    for (let time = 1; time <= last && beam.length > 0; time++) {
      const steps: Step[] = [];
      for (const step of beam) this.#extend(step, steps);

      const eating = steps.find(({ cell }) => cell === apple);
      if (eating && (!best || costOf(eating) < costOf(best)) && this.#endsOnTour(eating)) {
        // A way one lap longer may leave the snake more compact.
        if (!best) last = Math.min(last, time + LAP);
        best = eating;
      }
      beam = this.#narrow(steps.filter((step) => step !== eating));
    }
    return best && routeTo(best);
  }

  /** The search only suggests a route. This check is what proves it safe. */
  #endsOnTour(end: Step): boolean {
    return tourThrough(this.#lanes, afterEating(this.#outlook.body, routeTo(end))) !== null;
  }

  #narrow(steps: Step[]): Step[] {
    const outlook = this.#outlook;
    if (!steps.some(({ arrival }) => arrival <= outlook.deadline)) {
      outlook.setDeadline(outlook.deadline + LAP);
      for (const step of steps) this.#appraise(step);
    }

    const width = this.#lanes.ground.floor.length > LARGE_BOARD ? NARROW_BEAM_WIDTH : BEAM_WIDTH;
    if (steps.length > width) steps.sort((one, other) => one.rank - other.rank).length = width;
    for (const { cell, time } of steps) this.#noteReached(cell, time);
    return steps;
  }

  #noteReached(cell: number, time: number): void {
    const { block, post } = this.#lanes;
    const vertices = this.#verticesReached;
    if (this.#cellsReached[cell] > time) this.#cellsReached[cell] = time;
    if (vertices[block[cell]] > time) vertices[block[cell]] = time;
    if (vertices[post[cell]] > time) vertices[post[cell]] = time;
  }

  #extend(from: Step, steps: Step[]): void {
    const { ground, around, across, block, post } = this.#lanes;
    const { deadline, body, vertexTimes } = this.#outlook;
    const { cell } = from;
    const keptFrom = deadline - body.length;

    if (from.time < keptFrom) {
      for (let way = 0; way < WAYS; way++)
        this.#offer(from, ground.exits[cell * WAYS + way], 0, OUTSIDE, steps);
    } else if (across[cell] === OUTSIDE) {
      this.#offer(from, around[cell], COMPACT_STEP, from.rejoinsAt, steps);
    } else {
      const leavesBody = vertexTimes[block[cell]] >= keptFrom;
      this.#offer(from, around[cell], this.#meet(from, post, around[cell]), from.rejoinsAt, steps);
      const rejoinsAt = leavesBody ? around[cell] : from.rejoinsAt;
      this.#offer(from, across[cell], this.#meet(from, block, across[cell]), rejoinsAt, steps);
    }
  }

  /** What a step earns by the vertex that it comes to, or `FORBIDDEN` if that closes a loop. */
  #meet(from: Step, vertexOf: Int16Array, to: number): number {
    const { deadline, body, vertexTimes } = this.#outlook;
    const { gate } = this.#lanes;
    const vertex = vertexOf[to];
    if (vertex === vertexOf[from.cell]) return FORBIDDEN;

    const keptFrom = deadline - body.length;
    const since = Math.max(this.#verticesReached[vertex], keptFrom);
    let met: Step | null = from;
    while (met && met.time >= since && vertexOf[met.cell] !== vertex) met = met.before;
    if (met && met.time < since) met = null;

    const time = met ? met.time : vertexTimes[vertex];
    if (time < keptFrom) return 0;
    if (gate[met ? met.cell : body[-time]] !== gate[from.cell]) return FORBIDDEN;

    // Keeping close counts for as long as the two parts will lie side by side.
    return COMPACT_STEP * (1 - (from.time - time) / body.length);
  }

  #offer(before: Step, cell: number, earned: number, rejoinsAt: number, steps: Step[]): void {
    if (cell === OUTSIDE || earned === FORBIDDEN || this.#collides(before, cell)) return;
    if (this.#outlook.otherApples.includes(cell)) return;

    const step = stepTo(cell, before, before.compactness + earned, rejoinsAt);
    this.#appraise(step);

    // Of the ways that reach one cell at one time, only the best goes on.
    const slot = this.#slots[cell];
    if (slot >= steps.length || steps[slot].cell !== cell) this.#slots[cell] = steps.push(step) - 1;
    else if (step.rank < steps[slot].rank) steps[slot] = step;
  }

  #collides(from: Step, cell: number): boolean {
    const { body, cellTimes } = this.#outlook;
    const oldestLeft = from.time + 2 - body.length;
    if (cellTimes[cell] >= oldestLeft) return true;

    const since = Math.max(this.#cellsReached[cell], oldestLeft);
    for (let step: Step | null = from; step && step.time >= since; step = step.before) {
      if (step.cell === cell) return true;
    }
    return false;
  }

  #appraise(step: Step): void {
    const { distances, deadline } = this.#outlook;
    const { cell, rejoinsAt } = step;
    let distance = distances[cell];

    // A detour must come back into the body's blocks, and the distances leave those ways out.
    if (rejoinsAt !== OUTSIDE && distances[rejoinsAt] < distance) {
      const detour = stepsApart(this.#lanes.ground, cell, rejoinsAt);
      distance = Math.min(distance, distances[rejoinsAt] + detour);
    }

    step.arrival = step.time + distance;
    step.rank = Math.max(step.arrival, deadline) + HASTE * step.arrival - step.compactness;
  }
}

/** Its `arrival` and `rank` are yet to be appraised. */
function stepTo(cell: number, before: Step | null, compactness: number, rejoinsAt: number): Step {
  const time = before ? before.time + 1 : 0;
  return { cell, time, before, compactness, rejoinsAt, arrival: 0, rank: 0 };
}

function costOf({ time, compactness }: Step): number {
  return time - compactness;
}

function routeTo(end: Step): number[] {
  const route: number[] = [];
  for (let step = end; step.before; step = step.before) route.push(step.cell);
  return route.reverse();
}
