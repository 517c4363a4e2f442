/**
 * When the head was in each cell, and which cells will be free again when the apple is eaten.
 *
 * The head is at time 0 and the part behind it was the head at time −1. If the apple is eaten at
 * `deadline`, only what happened from `deadline − length` on is still part of the snake.
 */
import { OUTSIDE } from "../../../core/grid.ts";
import { WAYS } from "./ground.ts";
import type { Lanes } from "./lanes.ts";

const NEVER = -30_000;
export const FAR = 30_000;

export class Outlook {
  readonly lanes: Lanes;
  readonly body: readonly number[];
  readonly apple: number;
  /** A route goes round these: eating on the way would hold the tail back. */
  readonly otherApples: readonly number[];
  /** When the head was last in each cell, and last beside each vertex. */
  readonly cellTimes: Int16Array;
  readonly vertexTimes: Int16Array;
  /** Steps from each cell to the apple, by ways that will be clear in time for the deadline. */
  readonly distances: Int16Array;
  deadline = 0;

  readonly #queue: Int16Array;

  constructor(lanes: Lanes, body: readonly number[], apple: number, apples: readonly number[]) {
    this.lanes = lanes;
    this.body = body;
    this.apple = apple;
    this.otherApples = apples.filter((other) => other !== apple);
    this.cellTimes = new Int16Array(lanes.around.length).fill(NEVER);
    this.vertexTimes = new Int16Array(lanes.vertexCount).fill(NEVER);
    this.distances = new Int16Array(lanes.around.length);
    this.#queue = new Int16Array(lanes.around.length);

    for (let part = body.length - 1; part >= 0; part--) {
      const cell = body[part];
      this.cellTimes[cell] = -part;
      this.vertexTimes[lanes.block[cell]] = -part;
      this.vertexTimes[lanes.post[cell]] = -part;
    }
  }

  /** Sets the earliest deadline, from `atLeast` on, that the head might meet. */
  findDeadline(atLeast: number): void {
    const head = this.body[0];
    let early = atLeast - 1;
    let late = atLeast;
    while (this.setDeadline(late)[head] > late) [early, late] = [late, 2 * late - atLeast + 8];

    while (late - early > 1) {
      const middle = (early + late) >> 1;
      if (this.setDeadline(middle)[head] > middle) early = middle;
      else late = middle;
    }
    if (this.deadline !== late) this.setDeadline(late);
  }

  /** Searches breadth first, back from the apple, and gives the distances. */
  setDeadline(deadline: number): Int16Array {
    const { exits } = this.lanes.ground;
    const { distances, cellTimes } = this;
    const { length } = this.body;
    const queue = this.#queue;
    this.deadline = deadline;

    distances.fill(FAR);
    distances[this.apple] = 0;
    queue[0] = this.apple;
    for (let taken = 0, added = 1; taken < added; taken++) {
      const cell = queue[taken];
      const distance = distances[cell];
      if (cellTimes[cell] > deadline - distance - length) continue;

      for (let way = 0; way < WAYS; way++) {
        const before = exits[cell * WAYS + way];
        if (before === OUTSIDE || distances[before] !== FAR) continue;
        if (distance < length && !this.#isOpen(before, cell)) continue;

        distances[before] = distance + 1;
        queue[added++] = before;
      }
    }
    return distances;
  }

  /** A block that the snake will still lie in is entered only by the gate that it left through. */
  #isOpen(from: number, to: number): boolean {
    const { around, across, gate, block } = this.lanes;
    if (to === around[from]) return true;
    if (to !== across[from]) return false;

    const time = this.vertexTimes[block[to]];
    return time < this.deadline - this.body.length || gate[this.body[-time]] === gate[from];
  }
}
