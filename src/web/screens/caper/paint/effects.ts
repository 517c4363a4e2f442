/** The effects layer: the dust, sparks, fire and smoke that answer a flight's events. */
import type { EventKind } from "../../../../games/caper/blocks.ts";
import { CRAYONS, circle, FULL_TURN, type Pen, type Point, shape, star } from "./pen.ts";
import { inkOf, type Look } from "./traco.ts";

/** Lengths are in points and times in seconds. */
interface Burst {
  readonly form: "puff" | "chip" | "sparkle" | "ring" | "blast";
  /** `ink` is the Traço's own. */
  readonly colour: keyof typeof CRAYONS | "ink";
  readonly count: number;
  readonly size: number;
  readonly life: number;
  /** How far its pieces go. */
  readonly reach?: number;
  /** How far they fall meanwhile. Smoke falls upward. */
  readonly fall?: number;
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
const GLITTER: Burst = {
  form: "sparkle",
  colour: "spark",
  count: 9,
  size: 7,
  life: 0.6,
  reach: 36,
  fromBlock: true,
};
const SHARDS: Burst = {
  form: "chip",
  colour: "earth",
  count: 14,
  size: 7,
  life: 0.7,
  reach: 30,
  fall: 70,
  fromBlock: true,
};
const DROPS: Burst = {
  form: "chip",
  colour: "ink",
  count: 16,
  size: 4,
  life: 0.9,
  reach: 85,
  fall: 70,
};

const BURSTS: Readonly<Record<EventKind, readonly Burst[]>> = {
  leapt: [DUST],
  sprung: [
    { form: "ring", colour: "spark", count: 1, size: 42, life: 0.35 },
    { ...GLITTER, fromBlock: false },
  ],
  crumbled: [SHARDS, { ...DUST, size: 10, reach: 24, life: 0.6, fromBlock: true }],
  bounced: [{ ...GLITTER, count: 3, size: 5, reach: 16, life: 0.3, fromBlock: false }],
  bumped: [{ ...GLITTER, count: 4, size: 5, reach: 26, life: 0.4 }],
  slid: [{ ...DROPS, colour: "frost", count: 8, reach: 26, fall: 8, life: 0.45 }],
  clung: [{ ...DROPS, colour: "slime", count: 7, reach: 18, fall: 22, life: 0.5 }],
  landed: [DUST],
  collected: [GLITTER, { ...GLITTER, colour: "jade", reach: 24 }],
  unlocked: [
    GLITTER,
    { form: "ring", colour: "spark", count: 1, size: 50, life: 0.5, fromBlock: true },
  ],
  opened: [GLITTER, { ...DUST, size: 11, life: 0.6, fromBlock: true }],
  escaped: [
    { ...GLITTER, count: 22, size: 10, reach: 130, life: 1.1, fromBlock: false },
    { ...GLITTER, colour: "jade", count: 14, reach: 100, life: 1, fromBlock: false },
  ],
  fell: [{ ...DROPS, reach: 110, fall: -20 }],
  exploded: [
    { ...DUST, count: 14, size: 19, reach: 46, life: 1.8, fall: -75, fromBlock: true },
    {
      ...DUST,
      colour: "fire",
      count: 14,
      size: 16,
      reach: 50,
      life: 0.8,
      fall: -30,
      fromBlock: true,
    },
    { form: "blast", colour: "fire", count: 1, size: 74, life: 0.45, fromBlock: true },
    { form: "blast", colour: "spark", count: 1, size: 50, life: 0.5, fromBlock: true },
    { form: "ring", colour: "fire", count: 1, size: 110, life: 0.45, fromBlock: true },
    DROPS,
  ],
};

interface Particle {
  readonly burst: Burst;
  readonly origin: Point;
  readonly heading: number;
  /** Its share of the burst's reach and life, so that no two pieces are alike. */
  readonly vigour: number;
  /** From 0 to 1. */
  age: number;
}

export class Effects {
  #particles: Particle[] = [];

  get moving(): boolean {
    return this.#particles.length > 0;
  }

  add(kind: EventKind, feet: Point, block: Point): void {
    for (const burst of BURSTS[kind]) {
      for (let piece = 0; piece < burst.count; piece++) {
        this.#particles.push({
          burst,
          origin: burst.fromBlock ? block : feet,
          heading: (FULL_TURN * (piece + Math.random())) / burst.count,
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

function paintParticle(
  pen: Pen,
  { burst, origin, heading, vigour, age }: Particle,
  look: Look,
): void {
  const { form, size, reach = 0, fall = 0 } = burst;
  const fill = burst.colour === "ink" ? inkOf(pen, look) : CRAYONS[burst.colour];
  const spread = 1 - (1 - age) ** 3;
  const fading = 1 - age ** 2;
  const x = origin.x + Math.cos(heading) * reach * vigour * spread;
  const y = origin.y + Math.sin(heading) * reach * vigour * spread + fall * age ** 2;

  if (form === "puff") {
    shape(pen, circle(x, y, size * vigour * (0.5 + spread)), { fill, opacity: 0.55 * fading });
  } else if (form === "chip") {
    shape(pen, circle(x, y, size * vigour * vigour * fading), { fill });
  } else if (form === "sparkle") {
    shape(pen, star(x, y, size * fading), { fill });
  } else if (form === "ring") {
    shape(pen, circle(x, y, size * spread), { stroke: fill, width: 4, opacity: 1 - age });
  } else {
    shape(pen, star(x, y, size * spread, 9), { fill, stroke: CRAYONS.iron, opacity: fading });
  }
}
