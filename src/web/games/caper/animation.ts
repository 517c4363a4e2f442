/** The state of everything that moves on the board. It follows a flight, and paints nothing. */

import { clamp } from "../../../core/numbers.ts";
import type { EventKind } from "../../../games/caper/blocks.ts";
import type { Arrival, FlightEvent } from "../../../games/caper/flight.ts";
import { FULL_POWER, TICKS_PER_SECOND } from "../../../games/caper/tuning.ts";
import type { Point } from "../../kit/input/pointer.ts";
import type { Aim } from "./aim.ts";
import { FlightPlayback } from "./flightPlayback.ts";
import { SPRING_TRAVEL } from "./paint/blockArt.ts";
import type { BlockMotion } from "./paint/blocks.ts";
import { BURSTS, burstsOf, Effects } from "./paint/bursts.ts";
import { centreOf, pointOf } from "./paint/pen.ts";
import { LONGEST_STRAND, lengthOf, type Pose, type Strands } from "./paint/traco.ts";
import {
  aiming,
  approach,
  type Footing,
  flying,
  footingOf,
  type Posture,
  skating,
  UPRIGHT,
  WOBBLE_SECONDS,
  wobble,
} from "./posture.ts";

/** Times are in seconds. Flames and blinking go on this long after the last thing that happened. */
const AMBIENT_FOR = 5;
const BLINK_EVERY = 2.6;
const BLINK_FOR = 0.13;
/** In points. */
const SHAKE = 8;
const SLIDE_PER_SHAVING = 7;

const WET_TICKS = 24;

/** How much an impact squashes the Traço. */
const SQUASHES: Readonly<Partial<Record<EventKind, number>>> = {
  landed: 0.42,
  bumped: 0.35,
  slid: 0.3,
  clung: 0.2,
  bounced: 0.15,
};

interface Impact extends FlightEvent {
  readonly at: number;
}

export class BoardAnimation implements BlockMotion {
  readonly effects = new Effects();
  playback: FlightPlayback;
  aim: Aim | null = null;
  /** No shake, wobble or ambient motion. */
  calm = false;
  /** The clock for flames and blinking. It stops while the player is idle. */
  time = 0;
  /** How many ticks of the trail are drawn in the player's style. It falls to 0 after landing. */
  wetTicks = 0;

  #now = 0;
  #lastActivityAt = 0;
  #impacts: Impact[] = [];
  #posture = UPRIGHT;
  #settled = true;
  #footing: Footing;
  /** The glue that the Traço leapt from, until its strands snap. */
  #glueBehind: Point | null = null;
  /** Where ice was last shaved, while a slide lasts. */
  #shavedAt: Point | null = null;

  constructor(arrival: Arrival) {
    this.playback = new FlightPlayback(arrival);
    this.#footing = footingOf(arrival);
  }

  get liveliness(): number {
    return this.calm ? 0 : clamp(this.#lastActivityAt + AMBIENT_FOR - this.#now, 0, 1);
  }

  get moving(): boolean {
    const isTracoMoving = !this.#settled || this.#impacts.length > 0 || this.wetTicks > 0;
    return !this.playback.finished || this.effects.moving || isTracoMoving || this.liveliness > 0;
  }

  /** `null` once the Traço has left or blown up. */
  get pose(): Pose | null {
    const { feet, inFlight, arrival } = this.playback;
    if (!inFlight && arrival.flight.ending !== "rested") return null;

    const squash = this.#sumOfWobbles(({ kind }) => SQUASHES[kind] ?? 0);
    const { ground } = this.#footing;
    const isOnSpring = !inFlight && ground?.name === "spring";
    const sunk = isOnSpring ? this.pressOn(ground.cell) * SPRING_TRAVEL : 0;
    return {
      ...this.#posture,
      feet: { x: feet.x, y: feet.y + sunk },
      stretch: this.#posture.stretch * (1 - Math.min(squash, 0.5)),
      blinking: this.liveliness === 1 && this.time % BLINK_EVERY > BLINK_EVERY - BLINK_FOR,
    };
  }

  get strands(): Strands | null {
    const { feet, inFlight } = this.playback;
    const anchor = inFlight ? this.#glueBehind : this.#footing.glue;
    return anchor && { anchor, feet };
  }

  get shake(): Point {
    const force = SHAKE * this.#sumOfWobbles(({ kind }) => (kind === "exploded" ? 1 : 0));
    return { x: force * Math.sin(this.#now * 70), y: force };
  }

  pressOn(cell: number): number {
    const weight = cell === this.#footing.ground?.cell ? (this.aim?.power ?? 0) / FULL_POWER : 0;
    const bounce = this.#sumOfWobbles((impact) => {
      if (impact.cell !== cell) return 0;
      return impact.kind === "sprung" ? -1 : 0.6;
    });
    return weight + bounce;
  }

  /** Sets the flight and the aim to show. Any change restarts the flames and blinking. */
  show(arrival: Arrival, aim: Aim | null): void {
    const isNewFlight = arrival !== this.playback.arrival;
    if (isNewFlight) {
      this.playback = new FlightPlayback(arrival);
      this.#footing = footingOf(arrival);
      const takeOff = { blocks: this.playback.blocks, place: arrival.flight.path[0] };
      this.#glueBehind = footingOf(takeOff).glue;
      this.#shavedAt = null;
    }
    if (isNewFlight || aim?.angle !== this.aim?.angle || aim?.power !== this.aim?.power) {
      this.#lastActivityAt = this.#now;
    }
    this.aim = aim;
  }

  /** Lets time pass, and gives the events that happened in it. */
  advance(seconds: number): FlightEvent[] {
    this.#now += seconds;
    this.time += seconds * this.liveliness;
    this.effects.advance(seconds);
    this.#impacts = this.#impacts.filter(({ at }) => this.#now - at < WOBBLE_SECONDS);

    const events = this.playback.advance(seconds);
    for (const event of events) this.#observe(event);
    this.#shaveIce();
    this.#snapLongStrands();

    const dried = Math.max(this.wetTicks - seconds * TICKS_PER_SECOND, 0);
    this.wetTicks = this.playback.inFlight ? WET_TICKS : dried;

    const goal = this.#wantedPosture();
    this.#posture = approach(this.#posture, goal, seconds);
    this.#settled = this.#posture === goal;

    // All doors open in one tick, and a creak for each would be too loud.
    const firstDoor = events.find(({ kind }) => kind === "opened");
    return events.filter((event) => event.kind !== "opened" || event === firstDoor);
  }

  /** Jumps to the end of the flight. A flight that was under way still gets its last event. */
  skip(): FlightEvent[] {
    const wasUnderWay = this.playback.started;
    const last = this.playback.advance(Number.POSITIVE_INFINITY).at(-1);
    if (!last || !wasUnderWay) return [];

    this.#observe(last);
    return [last];
  }

  #observe(event: FlightEvent): void {
    const { flight, blocks } = this.playback.arrival;
    const feet = pointOf(flight.path[event.tick]);
    this.effects.add(burstsOf(event, blocks), feet, centreOf(event.cell));

    if (event.kind === "slid") this.#shavedAt = feet;
    if (!this.calm) this.#impacts.push({ ...event, at: this.#now });
  }

  #shaveIce(): void {
    const { feet, inFlight } = this.playback;
    if (!inFlight || feet.y !== this.#shavedAt?.y) {
      this.#shavedAt = null;
    } else if (Math.abs(feet.x - this.#shavedAt.x) >= SLIDE_PER_SHAVING) {
      this.effects.add(BURSTS.shaved, this.#shavedAt);
      this.#shavedAt = feet;
    }
  }

  #snapLongStrands(): void {
    const { strands } = this;
    if (!strands || lengthOf(strands) < LONGEST_STRAND) return;

    this.effects.add(BURSTS.snapped, strands.anchor);
    this.#glueBehind = null;
  }

  #wantedPosture(): Posture {
    if (this.#shavedAt) return skating(this.playback.velocity);
    if (this.playback.inFlight) return flying(this.playback.velocity);
    return { ...(this.aim ? aiming(this.aim) : UPRIGHT), tilt: this.#footing.tilt };
  }

  /** Adds up the wobbles of the recent impacts, each as strong as `strength` says. */
  #sumOfWobbles(strength: (impact: Impact) => number): number {
    let sum = 0;
    for (const impact of this.#impacts) sum += strength(impact) * wobble(this.#now - impact.at);
    return sum;
  }
}
