/**
 * What lies ahead of the head: when the snake will have left each place, and how soon a way through
 * each cell could end on an apple.
 *
 * Time is counted in steps. The head is at time 0, and the part behind it was the head at time −1.
 * What the head did at time `t` is no longer part of a snake that eats after `t + length`. So a step
 * that would close a loop with the snake is not forbidden: it only means that the meal must wait.
 */
import { OUTSIDE } from "../../../core/grid.ts";
import { stepsApart, WAYS } from "./ground.ts";
import type { Lanes } from "./lanes.ts";

const LONG_AGO = -30_000;
export const NEVER = 30_000;

/** A way from a cell to an apple. */
interface Prospect {
  readonly cell: number;
  readonly steps: number;
  /** The earliest time at which it may end, because of the snake in its way. */
  mealTime: number;
  /** Another way from the same cell, which has fewer steps but must wait longer. */
  readonly shorter: Prospect | undefined;
}

export class Outlook {
  readonly lanes: Lanes;
  readonly body: readonly number[];
  /** When the head was last in each cell, and last beside each vertex. */
  readonly cellTimes: Int16Array;
  readonly vertexTimes: Int16Array;
  /** The gate by which the head last left each vertex. */
  readonly vertexGates: Int16Array;

  /** By cell, the way that waits least. */
  readonly #prospects: (Prospect | undefined)[];
  readonly #queue: Prospect[] = [];
  readonly #latest: number;

  /** It leaves out the ways that cannot eat by the time `latest`. */
  constructor(lanes: Lanes, body: readonly number[], apples: readonly number[], latest: number) {
    const { gate, block, post, vertexCount } = lanes;
    this.lanes = lanes;
    this.body = body;
    this.cellTimes = new Int16Array(gate.length).fill(LONG_AGO);
    this.vertexTimes = new Int16Array(vertexCount).fill(LONG_AGO);
    this.vertexGates = new Int16Array(vertexCount);
    this.#prospects = new Array(gate.length);
    this.#latest = latest;

    for (let part = body.length - 1; part >= 0; part--) {
      const cell = body[part];
      const time = 0 - part;
      this.cellTimes[cell] = time;
      this.vertexTimes[block[cell]] = time;
      this.vertexTimes[post[cell]] = time;
      this.vertexGates[block[cell]] = gate[cell];
      this.vertexGates[post[cell]] = gate[cell];
    }

    // A breadth-first search, backwards from the apples. The queue grows while it is read.
    for (const apple of apples) this.#offer(apple, 0, 0);
    for (const prospect of this.#queue) this.#extendBack(prospect);
  }

  /** How soon a head that is in `cell` at `time` could eat, if its own way there is not in the way. */
  mealTimeFrom(cell: number, time: number): number {
    let soonest = NEVER;
    for (let way = this.#prospects[cell]; way; way = way.shorter) {
      soonest = Math.min(soonest, Math.max(time + way.steps, way.mealTime));
    }
    return soonest;
  }

  #extendBack(prospect: Prospect): void {
    const { ground, aroundFrom, acrossFrom, across, block, post } = this.lanes;
    const { cell, steps, mealTime } = prospect;
    if (cell === this.body[0]) return;

    if (steps >= this.body.length) {
      // The tail will have passed this step by the time of the meal, so it may leave the lanes.
      for (let way = 0; way < WAYS; way++) {
        const before = ground.exits[cell * WAYS + way];
        if (before !== OUTSIDE) this.#offer(before, steps + 1, mealTime);
      }
      return;
    }

    const isAlongWall = across[aroundFrom[cell]] === OUTSIDE;
    if (isAlongWall) this.#offer(aroundFrom[cell], steps + 1, mealTime);
    else this.#offerLane(aroundFrom[cell], post, prospect);
    if (acrossFrom[cell] !== OUTSIDE) this.#offerLane(acrossFrom[cell], block, prospect);
  }

  /** The step from `before` comes to a vertex. By any gate but the snake's, it must wait for the tail. */
  #offerLane(before: number, vertexOf: Int16Array, { cell, steps, mealTime }: Prospect): void {
    const vertex = vertexOf[cell];
    if (vertex === vertexOf[before]) return;

    const isSameGate = this.vertexGates[vertex] === this.lanes.gate[before];
    const clearAt = isSameGate ? 0 : this.vertexTimes[vertex] + this.body.length + 1;
    this.#offer(before, steps + 1, Math.max(mealTime, clearAt));
  }

  /** Ways are offered shortest first, so a new one is of use only if it waits less. */
  #offer(cell: number, steps: number, notBefore: number): void {
    const known = this.#prospects[cell];
    if (known && known.mealTime <= notBefore) return;

    const head = this.body[0];
    const freeAt = cell === head ? 0 : this.cellTimes[cell] + this.body.length;
    const enteredAt = Math.max(freeAt, stepsApart(this.lanes.ground, head, cell));
    const mealTime = Math.max(notBefore, enteredAt + steps);
    if (mealTime > this.#latest || (known && known.mealTime <= mealTime)) return;

    if (known?.steps === steps) {
      known.mealTime = mealTime;
    } else {
      const prospect = { cell, steps, mealTime, shorter: known };
      this.#prospects[cell] = prospect;
      this.#queue.push(prospect);
    }
  }
}
