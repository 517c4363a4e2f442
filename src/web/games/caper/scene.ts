/** All that is on the sheet at one moment. It observes a flight's events, and paints nothing. */
import { clamp } from "../../../core/numbers.ts";
import type { EventKind } from "../../../games/caper/blocks.ts";
import type { Arrival, FlightEvent } from "../../../games/caper/flight.ts";
import { FULL_POWER, TICKS_PER_SECOND } from "../../../games/caper/tuning.ts";
import {
  AT_EASE,
  aiming,
  approach,
  type Bearing,
  flying,
  skating,
  WOBBLE_SECONDS,
  wobble,
} from "./acting.ts";
import type { Aim } from "./aim.ts";
import { type Hold, holdOf } from "./hold.ts";
import { SPRING_TRAVEL } from "./paint/blockArt.ts";
import type { BlockMotion } from "./paint/blocks.ts";
import { BURSTS, burstsOf } from "./paint/bursts.ts";
import { Effects } from "./paint/effects.ts";
import { centreOf, type Point, pointOf } from "./paint/pen.ts";
import { LONGEST_STRAND, lengthOf, type Strands } from "./paint/strands.ts";
import type { Pose } from "./paint/traco.ts";
import { Playback } from "./playback.ts";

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

export class Scene implements BlockMotion {
  readonly effects = new Effects();
  playback: Playback;
  aim: Aim | null = null;
  /** No shake, wobble or ambient motion. */
  calm = false;
  /** The clock of ambient motion, which runs down while the player is idle. */
  time = 0;
  /** How much of the trail is still wet. It dries after the landing. */
  wetTicks = 0;

  #now = 0;
  #stirredAt = 0;
  #impacts: Impact[] = [];
  #bearing = AT_EASE;
  #settled = true;
  #hold: Hold;
  /** The glue that the Traço leapt from, until its strands snap. */
  #glueBehind: Point | null = null;
  /** Where ice was last shaved, while a slide lasts. */
  #shavedAt: Point | null = null;

  constructor(arrival: Arrival) {
    this.playback = new Playback(arrival);
    this.#hold = holdOf(arrival);
  }

  get liveliness(): number {
    return this.calm ? 0 : clamp(this.#stirredAt + AMBIENT_FOR - this.#now, 0, 1);
  }

  get moving(): boolean {
    const isActing = !this.#settled || this.#impacts.length > 0 || this.wetTicks > 0;
    return !this.playback.finished || this.effects.moving || isActing || this.liveliness > 0;
  }

  /** `null` once the Traço has left or blown up. */
  get pose(): Pose | null {
    const { feet, inFlight, arrival } = this.playback;
    if (!inFlight && arrival.flight.ending !== "rested") return null;

    const { stretch, lean, tilt, gazeX, gazeY } = this.#bearing;
    const squash = this.#swing(({ kind }) => SQUASHES[kind] ?? 0);
    const { ground } = this.#hold;
    const isOnSpring = !inFlight && ground?.name === "spring";
    const sunk = isOnSpring ? this.pressOn(ground.cell) * SPRING_TRAVEL : 0;
    return {
      feet: { x: feet.x, y: feet.y + sunk },
      stretch: stretch * (1 - Math.min(squash, 0.5)),
      lean,
      tilt,
      gaze: { x: gazeX, y: gazeY },
      blinking: this.liveliness === 1 && this.time % BLINK_EVERY > BLINK_EVERY - BLINK_FOR,
    };
  }

  get strands(): Strands | null {
    const { feet, inFlight } = this.playback;
    const anchor = inFlight ? this.#glueBehind : this.#hold.glue;
    return anchor && { anchor, feet };
  }

  get shake(): Point {
    const force = SHAKE * this.#swing(({ kind }) => (kind === "exploded" ? 1 : 0));
    return { x: force * Math.sin(this.#now * 70), y: force };
  }

  pressOn(cell: number): number {
    const weight = cell === this.#hold.ground?.cell ? (this.aim?.power ?? 0) / FULL_POWER : 0;
    const bounce = this.#swing((impact) => {
      if (impact.cell !== cell) return 0;
      return impact.kind === "sprung" ? -1 : 0.6;
    });
    return weight + bounce;
  }

  /** Takes up what the board was last given. Anything new wakes the ambient motion. */
  show(arrival: Arrival, aim: Aim | null): void {
    const isNewFlight = arrival !== this.playback.arrival;
    if (isNewFlight) {
      this.playback = new Playback(arrival);
      this.#hold = holdOf(arrival);
      this.#glueBehind = holdOf({
        blocks: this.playback.blocks,
        place: arrival.flight.path[0],
      }).glue;
      this.#shavedAt = null;
    }
    if (isNewFlight || aim?.angle !== this.aim?.angle || aim?.power !== this.aim?.power) {
      this.#stirredAt = this.#now;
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
    this.#strainGlue();

    const dried = Math.max(this.wetTicks - seconds * TICKS_PER_SECOND, 0);
    this.wetTicks = this.playback.inFlight ? WET_TICKS : dried;

    const goal = this.#wantedBearing();
    this.#bearing = approach(this.#bearing, goal, seconds);
    this.#settled = this.#bearing === goal;

    // All doors open in one tick, and a creak for each would be deafening.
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

  #strainGlue(): void {
    const { strands } = this;
    if (!strands || lengthOf(strands) < LONGEST_STRAND) return;

    this.effects.add(BURSTS.snapped, strands.anchor);
    this.#glueBehind = null;
  }

  #wantedBearing(): Bearing {
    if (this.#shavedAt) return skating(this.playback.velocity);
    if (this.playback.inFlight) return flying(this.playback.velocity);
    return { ...(this.aim ? aiming(this.aim) : AT_EASE), tilt: this.#hold.tilt };
  }

  /** Adds up the wobbles of the recent impacts, each as strong as `strength` says. */
  #swing(strength: (impact: Impact) => number): number {
    let sum = 0;
    for (const impact of this.#impacts) sum += strength(impact) * wobble(this.#now - impact.at);
    return sum;
  }
}
