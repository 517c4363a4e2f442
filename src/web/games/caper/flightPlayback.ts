/** Plays a view's flight back in time, with the blocks as they stood at each tick. */

import { CODES, type EventKind } from "../../../games/caper/blocks.ts";
import type { Arrival, FlightEvent } from "../../../games/caper/flight.ts";
import { TICKS_PER_SECOND } from "../../../games/caper/tuning.ts";
import type { Point } from "../../kit/input/pointer.ts";
import { pointOf } from "./paint/pen.ts";

/** The block that stood in an event's cell until then. */
const REMOVED_BY: Readonly<Partial<Record<EventKind, number>>> = {
  crumbled: CODES.rock,
  collected: CODES.gem,
  unlocked: CODES.key,
  opened: CODES.door,
};

/** The last leap of a game is left in sight this long before the ending is told. */
const LINGER_TICKS = 36;

export class FlightPlayback {
  readonly arrival: Arrival;
  readonly #path: readonly Point[];
  readonly #length: number;
  #pending: readonly FlightEvent[];
  #tick = 0;

  constructor(arrival: Arrival) {
    const { path, events, ending } = arrival.flight;
    this.arrival = arrival;
    this.#path = path.map(pointOf);
    this.#length = this.#lastTick + (ending === "rested" ? 0 : LINGER_TICKS);
    this.#pending = events;
  }

  get #lastTick(): number {
    return this.#path.length - 1;
  }

  get started(): boolean {
    return this.#tick > 0;
  }

  get inFlight(): boolean {
    return this.#tick < this.#lastTick;
  }

  get finished(): boolean {
    return this.#tick >= this.#length;
  }

  get blocks(): readonly number[] {
    const blocks = [...this.arrival.blocks];
    for (const { kind, cell } of this.#pending) blocks[cell] = REMOVED_BY[kind] ?? blocks[cell];
    return blocks;
  }

  /** Between two ticks, so that any screen shows the same speed smoothly. */
  get feet(): Point {
    const { x, y } = this.#pointAt(this.#tick);
    const share = this.#tick % 1;
    return { x: x + this.velocity.x * share, y: y + this.velocity.y * share };
  }

  /** In points a tick. */
  get velocity(): Point {
    const [from, to] = [this.#pointAt(this.#tick), this.#pointAt(this.#tick + 1)];
    return { x: to.x - from.x, y: to.y - from.y };
  }

  get trail(): readonly Point[] {
    return [...this.#path.slice(0, Math.floor(this.#tick) + 1), this.feet];
  }

  /** Lets time pass, and gives the events that fell due. Infinite time skips to the end. */
  advance(seconds: number): FlightEvent[] {
    this.#tick = Math.min(this.#tick + seconds * TICKS_PER_SECOND, this.#length);
    const due = this.#pending.filter(({ tick }) => tick <= this.#tick);
    this.#pending = this.#pending.slice(due.length);
    return due;
  }

  #pointAt(tick: number): Point {
    return this.#path[Math.min(Math.floor(tick), this.#lastTick)];
  }
}
