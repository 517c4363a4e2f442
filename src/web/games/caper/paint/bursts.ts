/** What the events of a flight throw up. Lengths are in points and times in seconds. */

import { BLOCK_NAMES, type BlockName, type EventKind } from "../../../../games/caper/blocks.ts";
import type { FlightEvent } from "../../../../games/caper/flight.ts";
import type { Point } from "../../../kit/input/pointer.ts";
import type { Look } from "../traco/look.ts";
import { FORMS, type FormName } from "./burstForms.ts";
import { colourOf } from "./ink.ts";
import { CRAYONS, drawAt, FULL_TURN, type Pen } from "./pen.ts";

export interface Burst {
  readonly form: FormName;
  /** `ink` is the Traço's own. */
  readonly colour: keyof typeof CRAYONS | "ink";
  readonly count: number;
  readonly size: number;
  readonly life: number;
  /** How far its pieces go. */
  readonly reach?: number;
  /** How far they fall meanwhile. Smoke falls upward. */
  readonly fall?: number;
  /** Its pieces go up and out, as from the ground, and not all round. */
  readonly upward?: boolean;
  /** It comes from the block concerned, and not from the Traço's feet. */
  readonly fromBlock?: boolean;
}

const DUST: Burst = {
  form: "puff",
  colour: "smoke",
  count: 6,
  size: 4,
  life: 0.4,
  reach: 17,
  fall: -5,
};
const CLOUD: Burst = { ...DUST, size: 10, reach: 24, life: 0.6, fromBlock: true };
const SPARKS: Burst = { form: "sparkle", colour: "spark", count: 9, size: 8, life: 0.7, reach: 38 };
const GLITTER: Burst = { ...SPARKS, fromBlock: true };
const SPLASH: Burst = {
  form: "drop",
  colour: "ink",
  count: 16,
  size: 4,
  life: 0.9,
  reach: 85,
  fall: 70,
};
const GOO: Burst = { ...SPLASH, colour: "slime", count: 8, reach: 24, fall: 22, life: 0.55 };
const PEBBLES: Burst = {
  form: "shard",
  colour: "earth",
  count: 5,
  size: 4,
  life: 0.55,
  reach: 24,
  fall: 26,
  upward: true,
};
const FROST: Burst = { ...PEBBLES, form: "flake", colour: "frost", count: 7, size: 5.5, fall: 14 };
const BLADES: Burst = { ...PEBBLES, form: "blade", colour: "grass", size: 5, fall: 16 };

function single(form: FormName, colour: Burst["colour"], size: number, life: number): Burst {
  return { form, colour, size, life, count: 1, fromBlock: true };
}

const TWANG: Burst = { ...single("ring", "spark", 24, 0.3), fromBlock: false };

export const BURSTS = {
  leapt: [DUST],
  sprung: [
    { ...TWANG, size: 42 },
    { ...single("chevrons", "spark", 13, 0.5), fall: -70, fromBlock: false },
    { ...SPARKS, upward: true },
  ],
  crumbled: [
    CLOUD,
    single("rubble", "earth", 1, 0.85),
    { ...PEBBLES, count: 9, reach: 34, fall: 90, life: 0.9 },
  ],
  bounced: [{ ...SPARKS, count: 3, size: 6, reach: 16, life: 0.3 }],
  bumped: [{ ...GLITTER, count: 4, size: 6, reach: 26, life: 0.4 }],
  slid: [FROST],
  clung: [GOO],
  landed: [DUST],
  collected: [
    single("ring", "jade", 30, 0.4),
    GLITTER,
    { ...PEBBLES, colour: "jade", count: 7, reach: 36, upward: false, fromBlock: true },
    single("gem", "jade", 1, 0.6),
  ],
  unlocked: [single("ring", "spark", 60, 0.5), GLITTER, single("key", "spark", 1, 0.9)],
  opened: [single("door", "spark", 1, 0.8), { ...GLITTER, count: 5, life: 1 }],
  escaped: [
    { ...SPARKS, count: 22, size: 11, reach: 130, life: 1.1 },
    { ...SPARKS, colour: "jade", count: 14, reach: 100, life: 1 },
    { ...SPLASH, form: "blade", size: 7, reach: 150, life: 1.3 },
  ],
  fell: [{ ...SPLASH, count: 22, size: 6, reach: 140, fall: 110, life: 1.1, upward: true }],
  exploded: [
    { ...CLOUD, count: 14, size: 19, reach: 46, life: 1.8, fall: -75 },
    {
      ...CLOUD,
      form: "flame",
      colour: "fire",
      count: 12,
      size: 20,
      reach: 44,
      life: 1.1,
      fall: -30,
    },
    single("blast", "fire", 74, 0.45),
    single("blast", "spark", 50, 0.5),
    single("ring", "fire", 110, 0.45),
    { ...PEBBLES, colour: "iron", count: 8, size: 6, reach: 95, fall: 80, life: 0.9 },
    SPLASH,
  ],
  /** Each stretch of a slide on ice. */
  shaved: [{ ...FROST, count: 2, size: 4.5, reach: 18 }],
  /** The strands of glue give way. */
  snapped: [GOO],
} satisfies Record<EventKind | "shaved" | "snapped", readonly Burst[]>;

/** What a landing adds, by the block underfoot. */
const LANDINGS: Readonly<Partial<Record<BlockName, readonly Burst[]>>> = {
  stone: [BLADES],
  rock: [PEBBLES],
  ice: [FROST],
  spring: [TWANG],
  door: [{ ...PEBBLES, form: "blade" }],
};

export function burstsOf({ kind, cell }: FlightEvent, blocks: readonly number[]): Burst[] {
  const landing = kind === "landed" ? LANDINGS[BLOCK_NAMES[blocks[cell]]] : undefined;
  return [...BURSTS[kind], ...(landing ?? [])];
}

// The effects layer: the dust, sparks, fire and smoke caused by a flight's events.

/** An upward burst fans out over this share of a turn. */
const FAN = 0.36;

interface Particle {
  readonly burst: Burst;
  readonly origin: Point;
  readonly heading: number;
  /** Its share of the burst's reach, size and life, so that no two pieces are alike. */
  readonly vigour: number;
  /** From 0 to 1. */
  age: number;
}

export class Effects {
  #particles: Particle[] = [];

  get moving(): boolean {
    return this.#particles.length > 0;
  }

  add(bursts: readonly Burst[], feet: Point, block = feet): void {
    for (const burst of bursts) {
      for (let piece = 0; piece < burst.count; piece++) {
        const share = (piece + Math.random()) / burst.count;
        this.#particles.push({
          burst,
          origin: burst.fromBlock ? block : feet,
          heading: FULL_TURN * (burst.upward ? (share - 0.5) * FAN - 0.25 : share),
          vigour: burst.count === 1 ? 1 : 0.5 + Math.random() / 2,
          age: 0,
        });
      }
    }
  }

  advance(seconds: number): void {
    for (const particle of this.#particles) {
      particle.age += seconds / (particle.burst.life * particle.vigour);
    }
    this.#particles = this.#particles.filter(({ age }) => age < 1);
  }

  paint(pen: Pen, look: Look): void {
    for (const particle of this.#particles) paintParticle(pen, particle, look);
  }
}

function paintParticle(pen: Pen, particle: Particle, look: Look): void {
  const { burst, origin, heading, vigour, age } = particle;
  const { form, size, reach = 0, fall = 0 } = burst;
  const colour = burst.colour === "ink" ? colourOf(pen, look.colour) : CRAYONS[burst.colour];
  const spread = 1 - (1 - age) ** 3;
  const x = origin.x + Math.cos(heading) * reach * vigour * spread;
  const y = origin.y + Math.sin(heading) * reach * vigour * spread + fall * age ** 2;

  const piece = { ...pen, colour, size: size * vigour, heading, age, spread, fading: 1 - age ** 2 };
  drawAt(pen, { x, y }, () => FORMS[form](piece));
}
