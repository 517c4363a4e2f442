/** The effects layer: the dust, sparks, fire and smoke caused by a flight's events. */

import { FORMS } from "./burstForms.ts";
import type { Burst } from "./bursts.ts";
import { CRAYONS, drawAt, FULL_TURN, type Pen, type Point } from "./pen.ts";
import { inkOf, type Look } from "./traco.ts";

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
  const colour = burst.colour === "ink" ? inkOf(pen, look) : CRAYONS[burst.colour];
  const spread = 1 - (1 - age) ** 3;
  const x = origin.x + Math.cos(heading) * reach * vigour * spread;
  const y = origin.y + Math.sin(heading) * reach * vigour * spread + fall * age ** 2;

  const piece = { ...pen, colour, size: size * vigour, heading, age, spread, fading: 1 - age ** 2 };
  drawAt(pen, { x, y }, () => FORMS[form](piece));
}
