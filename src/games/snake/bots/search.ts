/**
 * A beam search for a short way to an apple that leaves the snake along a tour.
 *
 * That holds if neither the blocks' tree nor the posts' gets a loop. Each step on a lane moves to
 * another block or another post, so it is enough that a step never comes to a vertex which the snake
 * lies beside, except back through the gate by which it left. A way may break this rule, or leave the
 * lanes, if it does not eat until the tail has passed that place.
 */
import { OUTSIDE } from "../../../core/grid.ts";
import { afterEating, stepsApart, WAYS } from "./ground.ts";
import type { Lanes } from "./lanes.ts";
import { NEVER, Outlook } from "./outlook.ts";
import { type Tour, tourThrough } from "./tour.ts";

/** Ways kept at each step. */
const BEAM_WIDTH = 16;
/** After one way has eaten, the others get this many more steps: they may leave a better snake. */
const PATIENCE = 8;

/** Costs are whole numbers, which are quicker than fractions. This is the cost of one step. */
const STEP = 100;
/**
 * What a step beside a wall or the snake earns. A compact snake leaves the free cells in one piece,
 * which shortens the way to every later apple.
 */
const COMPACT_STEP = 130;
/** A short snake's shape is soon gone. It earns less, until it covers this share of the board. */
const GROWN_UP = 0.25;

/** The end of a way that the head might take. */
interface Step {
  readonly cell: number;
  readonly time: number;
  readonly before: Step | null;
  /** What the way has earned by keeping close to walls and to the snake. */
  compactness: number;
  /** It may not eat before this time, or a loop would be left in the snake. */
  notBefore: number;
  /** Where it would be back among the old body's blocks, and posts, if it turned; or `OUTSIDE`. */
  backAtBlocks: number;
  backAtPosts: number;
  /** How soon it could eat. */
  mealTime: number;
  /** Lower is better. */
  cost: number;
}

export interface Plan {
  /** The cells to visit, ending with an apple's. */
  readonly route: number[];
  /** The snake lies along this once it has eaten. */
  readonly tour: Tour;
}

/** Gives `null` if no route of `fewest` to `most` steps was found. */
export function searchRoute(
  lanes: Lanes,
  body: readonly number[],
  apples: readonly number[],
  fewest: number,
  most: number,
): Plan | null {
  const search = new Search(new Outlook(lanes, body, apples, most), apples, most);
  for (const meal of search.run(fewest)) {
    const route = routeTo(meal);
    // The search only suggests a route. This check is what proves that a tour is left.
    const tour = tourThrough(lanes, afterEating(body, route));
    if (tour) return { route, tour };
  }
  return null;
}

class Search {
  readonly #outlook: Outlook;
  readonly #lanes: Lanes;
  readonly #apples: readonly number[];
  readonly #compactStep: number;
  /** When any way first came to each cell and vertex, which bounds how far back to look. */
  readonly #cellsReached: Int16Array;
  readonly #verticesReached: Int16Array;
  /** The ways that have ended on an apple. */
  readonly #meals: Step[] = [];
  /** The best ways that are one step longer than those being extended, cheapest first. */
  #beam: Step[] = [];
  #latest: number;

  constructor(outlook: Outlook, apples: readonly number[], latest: number) {
    this.#outlook = outlook;
    this.#lanes = outlook.lanes;
    this.#apples = apples;
    this.#latest = latest;
    const share = outlook.body.length / outlook.lanes.ground.floor.length;
    this.#compactStep = Math.ceil(COMPACT_STEP * Math.min(share / GROWN_UP, 1));
    this.#cellsReached = new Int16Array(outlook.cellTimes.length).fill(NEVER);
    this.#verticesReached = new Int16Array(outlook.vertexTimes.length).fill(NEVER);
  }

  /** Gives the ways that end on an apple, cheapest first. */
  run(fewest: number): Step[] {
    this.#beam = [startAt(this.#outlook.body[0], fewest)];
    while (this.#beam.length > 0) {
      const ways = this.#beam;
      this.#beam = [];
      for (const way of ways) this.#extend(way);
      for (const way of this.#beam) this.#noteReached(way);
    }
    return this.#meals.sort((one, other) => one.cost - other.cost);
  }

  #noteReached({ cell, time }: Step): void {
    const { block, post } = this.#lanes;
    const vertices = this.#verticesReached;
    if (this.#cellsReached[cell] > time) this.#cellsReached[cell] = time;
    if (vertices[block[cell]] > time) vertices[block[cell]] = time;
    if (vertices[post[cell]] > time) vertices[post[cell]] = time;
  }

  #extend(from: Step): void {
    const { around, across } = this.#lanes;
    if (this.#isOpen(across[from.cell], from.time + 1)) this.#goAcross(from);
    if (this.#isOpen(around[from.cell], from.time + 1)) this.#goAround(from);

    const passedAt = from.time + 1 + this.#outlook.body.length;
    if (passedAt <= from.mealTime) this.#leaveLanes(from, passedAt);
  }

  /** True if `cell` is on the board, and the old body has left it by `time`. */
  #isOpen(cell: number, time: number): boolean {
    const { body, cellTimes } = this.#outlook;
    return cell !== OUTSIDE && cellTimes[cell] + body.length <= time;
  }

  #goAcross(from: Step): void {
    const { around, across, block } = this.#lanes;
    const step = stepAfter(from, across[from.cell]);
    if (this.#isBesideOldBody(from, block)) step.backAtBlocks = around[from.cell];
    this.#meetVertex(from, step, block);
    this.#offer(step);
  }

  #goAround(from: Step): void {
    const { around, across, post } = this.#lanes;
    const step = stepAfter(from, around[from.cell]);
    const isAlongWall = across[from.cell] === OUTSIDE;
    if (isAlongWall) {
      step.compactness += this.#compactStep;
    } else {
      if (this.#isBesideOldBody(from, post)) step.backAtPosts = across[from.cell];
      this.#meetVertex(from, step, post);
    }
    this.#offer(step);
  }

  /** True if the old body will still lie beside this step's vertex at the earliest meal. */
  #isBesideOldBody({ cell, time, notBefore }: Step, vertexOf: Int16Array): boolean {
    const { body, vertexTimes } = this.#outlook;
    return vertexTimes[vertexOf[cell]] + body.length >= Math.max(notBefore, time + 1);
  }

  #leaveLanes(from: Step, passedAt: number): void {
    const { ground, around, across } = this.#lanes;
    for (let way = 0; way < WAYS; way++) {
      const cell = ground.exits[from.cell * WAYS + way];
      const isLane = cell === around[from.cell] || cell === across[from.cell];
      if (isLane || !this.#isOpen(cell, from.time + 1)) continue;

      const step = stepAfter(from, cell);
      step.notBefore = Math.max(step.notBefore, passedAt);
      this.#offer(step);
    }
  }

  /** Rewards a step that comes back to a vertex by the right gate. Any other must wait for the tail. */
  #meetVertex(from: Step, step: Step, vertexOf: Int16Array): void {
    const { body, vertexTimes, vertexGates } = this.#outlook;
    const { gate } = this.#lanes;
    const vertex = vertexOf[step.cell];

    const visit = lastVisit(from, vertexOf, vertex, this.#verticesReached[vertex]);
    const leftAt = visit ? visit.time : vertexTimes[vertex];
    const leftBy = visit ? gate[visit.cell] : vertexGates[vertex];
    // Keeping close counts for as long as the two parts will lie side by side.
    const stepsTogether = leftAt + body.length - from.time;
    if (stepsTogether <= 0) return;

    if (leftBy === gate[from.cell] && vertex !== vertexOf[from.cell]) {
      step.compactness += Math.floor((this.#compactStep * stepsTogether) / body.length);
    } else {
      step.notBefore = Math.max(step.notBefore, leftAt + body.length + 1);
    }
  }

  #offer(step: Step): void {
    if (Math.max(step.time, step.notBefore) > this.#latest) return;

    step.mealTime = Math.max(this.#soonestMeal(step), step.notBefore);
    step.cost = STEP * step.mealTime - step.compactness;
    // The meal time is only an estimate, so it drops no way until some way has eaten.
    if (this.#meals.length > 0 && step.mealTime > this.#latest) return;

    if (!this.#apples.includes(step.cell)) {
      this.#keepIfGood(step);
    } else if (step.time >= step.notBefore) {
      this.#meals.push(step);
      this.#latest = Math.min(this.#latest, step.time + PATIENCE);
    }
  }

  /** The outlook knows only the old body, so it misses the ways that turn back along the new parts. */
  #soonestMeal(step: Step): number {
    return Math.min(
      this.#outlook.mealTimeFrom(step.cell, step.time),
      this.#mealTimeBy(step, step.backAtBlocks),
      this.#mealTimeBy(step, step.backAtPosts),
    );
  }

  #mealTimeBy({ cell, time }: Step, via: number): number {
    if (via === OUTSIDE) return NEVER;
    return this.#outlook.mealTimeFrom(via, time + stepsApart(this.#lanes.ground, cell, via));
  }

  /** Of the ways that reach one cell at one time, only the best goes on. */
  #keepIfGood(step: Step): void {
    const beam = this.#beam;
    if (beam.length === BEAM_WIDTH && beam[BEAM_WIDTH - 1].cost <= step.cost) return;

    // The step takes the place of its rival in that cell, or else a new place, or else the last.
    let place = 0;
    while (place < beam.length && beam[place].cell !== step.cell) place++;
    if (place === BEAM_WIDTH) place--;
    if (place < beam.length && beam[place].cost <= step.cost) return;
    if (this.#hitsItself(step)) return;

    for (; place > 0 && beam[place - 1].cost > step.cost; place--) beam[place] = beam[place - 1];
    beam[place] = step;
  }

  #hitsItself({ cell, time, before }: Step): boolean {
    const since = Math.max(this.#cellsReached[cell], time + 1 - this.#outlook.body.length);
    for (let step = before; step && step.time >= since; step = step.before) {
      if (step.cell === cell) return true;
    }
    return false;
  }
}

function startAt(cell: number, notBefore: number): Step {
  return {
    cell,
    time: 0,
    before: null,
    compactness: 0,
    notBefore,
    backAtBlocks: OUTSIDE,
    backAtPosts: OUTSIDE,
    mealTime: NEVER,
    cost: 0,
  };
}

/** Every field is named, because `...before` is several times slower. */
function stepAfter(before: Step, cell: number): Step {
  return {
    cell,
    time: before.time + 1,
    before,
    compactness: before.compactness,
    notBefore: before.notBefore,
    backAtBlocks: before.backAtBlocks,
    backAtPosts: before.backAtPosts,
    mealTime: NEVER,
    cost: 0,
  };
}

/** The way's latest step beside `vertex`, looking no further back than the time `since`. */
function lastVisit(end: Step, vertexOf: Int16Array, vertex: number, since: number): Step | null {
  for (let step: Step | null = end; step && step.time >= since; step = step.before) {
    if (vertexOf[step.cell] === vertex) return step;
  }
  return null;
}

function routeTo(end: Step): number[] {
  const route: number[] = [];
  for (let step = end; step.before; step = step.before) route.push(step.cell);
  return route.reverse();
}
