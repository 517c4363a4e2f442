/** The short motions of a shot: the shell, what it throws up, and the mark's arrival. */
import { Group, Mesh, MeshBasicMaterial, type Object3D, RingGeometry, Vector3 } from "three";
import type { Shot } from "../../../../games/battleship/view.ts";
import { FLIGHT_MS } from "../chart.ts";
import type { SeaColours } from "../colours.ts";
import { LAYERS } from "./layout.ts";
import { cylinder, type Part, paperModel, sphere } from "./paper.ts";
import { particles, putParticle } from "./particles.ts";

export interface Motion {
  readonly milliseconds: number;
  /** In the scene for as long as the motion lasts. */
  readonly prop?: Object3D;
  /** The least time between steps. A slow motion needs few frames. */
  readonly beatMs?: number;
  /** Progress runs from 0 to 1, and the last call is always with 1. */
  step(progress: number): void;
}

const SPRAY_MS = 900;
const ARRIVAL_MS = 380;
/** Cells above the straight line from gun to target. */
const ARC_HEIGHT = 3;
const OVERSHOOT = 0.3;
const TRAIL_DOTS = 10;
const TRAIL_GAP = 0.045;
/** Radians between one drop and the next. The golden angle spreads any number of them evenly. */
const DROP_TURN = 2.4;

/** How many drops a shot throws, and how far and high in cells. */
const SPRAYS = {
  water: { drops: 16, reach: 0.9, height: 1.5 },
  hit: { drops: 20, reach: 1.2, height: 1.3 },
  sunk: { drops: 36, reach: 2.2, height: 2.1 },
} as const;

export function shellFlight(from: Vector3, to: Vector3, colours: SeaColours): Motion {
  const dots = particles(TRAIL_DOTS, [colours.ink]);

  function step(progress: number): void {
    for (let dot = 0; dot < TRAIL_DOTS; dot++) {
      const along = Math.max(0, progress - dot * TRAIL_GAP);
      const place = new Vector3().lerpVectors(from, to, along);
      place.y += ARC_HEIGHT * arc(along);
      putParticle(dots, dot, place, dot === 0 ? 0.2 : 0.1 * (1 - dot / TRAIL_DOTS));
    }
  }
  return { milliseconds: FLIGHT_MS, prop: dots, step };
}

/** Water or sparks thrown up round a plume or a fireball, over a widening ripple. */
export function spray(at: Vector3, answer: Shot["answer"], colours: SeaColours): Motion {
  const { drops: count, reach, height } = SPRAYS[answer];
  const { paper, blue, red, yellow, soot } = colours;
  const tones = answer === "water" ? [paper, blue, paper] : [yellow, red, yellow, soot];

  const drops = particles(count, tones);
  const paint = new MeshBasicMaterial({ color: tones[0], transparent: true });
  const ripple = new Mesh(new RingGeometry(0.86, 1, 32).rotateX(-Math.PI / 2), paint);
  ripple.position.y = LAYERS.cursor;
  const core = answer === "water" ? plume(colours) : fireball(colours);

  function step(progress: number): void {
    const swelling = height * arc(easeOut(progress));
    core.scale.setScalar(swelling);
    if (answer !== "water") core.position.y = height * progress;
    ripple.scale.setScalar(0.2 + reach * easeOut(progress));
    paint.opacity = 1 - progress;
    for (let drop = 0; drop < count; drop++) {
      const outward = (drop + 1) / count;
      const rise = height * (1 - 0.7 * outward) * arc(progress);
      const place = new Vector3().setFromCylindricalCoords(
        reach * outward * easeOut(progress),
        drop * DROP_TURN,
        rise,
      );
      putParticle(drops, drop, place, 0.13 * (1 - progress * progress));
    }
  }

  const prop = new Group().add(drops, ripple, core);
  prop.position.copy(at);
  return { milliseconds: SPRAY_MS, prop, step };
}

/** A column of water that opens into foam. */
function plume({ paper, blue }: SeaColours): Object3D {
  const foam = ring(5, 0.17, 0.85).map((place) => sphere(0.13).translate(...place.toArray()));
  const shapes = [
    cylinder(0.24, 0.12, 0.09),
    cylinder(0.08, 0.8, 0.16),
    sphere(0.16).translate(0, 0.98, 0),
  ];
  return paperModel(
    [...shapes, ...foam].map((shape) => ({ shape, colour: paper })),
    blue,
  );
}

function fireball({ yellow, flag, soot, edge }: SeaColours): Object3D {
  const balls = (places: Vector3[], radius: number, colour: string): Part[] =>
    places.map((place) => ({ shape: sphere(radius).translate(...place.toArray()), colour }));
  return paperModel(
    [
      ...balls(ring(6, 0.3, 0), 0.15, soot),
      ...balls(ring(5, 0.22, 0.16), 0.19, flag),
      ...balls(ring(3, 0.1, 0.32), 0.19, yellow),
    ],
    edge,
  );
}

function ring(count: number, radius: number, y: number): Vector3[] {
  return Array.from({ length: count }, (_, index) =>
    new Vector3().setFromCylindricalCoords(radius, (2 * Math.PI * index) / count, y),
  );
}

/** Unfolds a mark, a little past its size and back, like a page of a pop-up book. */
export function arrival(piece: Object3D): Motion {
  function step(progress: number): void {
    const size = easeOut(progress) + OVERSHOOT * arc(progress);
    piece.scale.setScalar(size);
  }
  return { milliseconds: ARRIVAL_MS, step };
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

/** Rises from 0 to 1 and falls back. */
export function arc(progress: number): number {
  return 4 * progress * (1 - progress);
}
