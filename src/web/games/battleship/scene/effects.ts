/** What moves on the sea: a shell, what it throws up, a mark as it arrives, fires and ships. */
import {
  type BufferGeometry,
  Color,
  Group,
  InstancedMesh,
  MathUtils,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  OctahedronGeometry,
  RingGeometry,
  Vector3,
} from "three";
import type { Shot } from "../../../../games/battleship/view.ts";
import { type Chart, FLIGHT_MS, shipOn, squareNamed } from "../chart.ts";
import type { SeaColours } from "../colours.ts";
import { centreOf, LAYERS } from "./layout.ts";
import { cylinder, type Part, paperModel, sphere } from "./paper.ts";
import { bodyOf } from "./shipModels.ts";
import type { Living } from "./stage.ts";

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
  const shapes = [
    cylinder(0.24, 0.12, 0.09),
    cylinder(0.08, 0.8, 0.16),
    sphere(0.16).translate(0, 0.98, 0),
  ];
  const column = shapes.map((shape) => ({ shape, colour: paper }));
  return paperModel([...column, ...balls(5, 0.17, 0.85, 0.13, paper)], blue);
}

function fireball({ yellow, flag, soot, edge }: SeaColours): Object3D {
  const smoke = balls(6, 0.3, 0, 0.15, soot);
  const flames = balls(5, 0.22, 0.16, 0.19, flag);
  const heart = balls(3, 0.1, 0.32, 0.19, yellow);
  return paperModel([...smoke, ...flames, ...heart], edge);
}

/** `count` balls of radius `size`, on a level circle at the height `y`. */
function balls(count: number, radius: number, y: number, size: number, colour: string): Part[] {
  return Array.from({ length: count }, (_, index) => {
    const place = new Vector3().setFromCylindricalCoords(radius, (2 * Math.PI * index) / count, y);
    return { shape: sphere(size).translate(...place.toArray()), colour };
  });
}

/** Unfolds a mark, a little past its size and back, like a page of a pop-up book. */
export function arrival(piece: Object3D): Motion {
  const size = (progress: number): number => easeOut(progress) + OVERSHOOT * arc(progress);
  return { milliseconds: ARRIVAL_MS, step: (progress) => piece.scale.setScalar(size(progress)) };
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

/** Rises from 0 to 1 and falls back. */
function arc(progress: number): number {
  return 4 * progress * (1 - progress);
}

// A ship burns where it was hit, for as long as it floats.

/** Offsets and heights in cells: two red tongues, and a yellow one in front of them. */
const TONGUES = [
  { offset: new Vector3(-0.05, 0, 0), height: 0.7 },
  { offset: new Vector3(0.09, 0, 0), height: 0.5 },
  { offset: new Vector3(0, 0, 0.09), height: 0.46 },
];
/** On open water a fire keeps to the far side of its cell, and leaves the mark in view. */
const ON_WATER = new Vector3(0, 0, -0.34);
const ON_DECK = new Vector3(0, 0.45, 0.1);
const FLICKER = { share: 0.18, radiansPerSecond: 9 } as const;
const SMOKE = { puffs: 3, radius: 0.14, from: 0.55, risesPerSecond: 0.5 } as const;
const SMOKE_PATH = new Vector3(0.3, 0.65, 0);

export function fires(chart: Chart, colours: SeaColours): Living {
  const hearths = chart.shots
    .filter(({ cell, answer }) => answer !== "water" && !shipOn(chart, cell)?.sunk)
    .map(({ cell }) => centreOf(squareNamed(cell)).add(shipOn(chart, cell) ? ON_DECK : ON_WATER));
  if (hearths.length === 0) return { model: new Group(), poseAt() {} };

  const tones = [colours.flag, colours.flag, colours.yellow];
  const flames = particles(hearths.length * TONGUES.length, tones, cylinder(0.26, 1, 0));
  const smoke = particles(hearths.length * SMOKE.puffs, [colours.runway, colours.steel]);

  function poseAt(seconds: number): void {
    for (let index = 0; index < flames.count; index++) {
      const { offset, height } = TONGUES[index % TONGUES.length];
      const place = hearths[Math.floor(index / TONGUES.length)].clone().add(offset);
      const flicker = FLICKER.share * Math.sin(seconds * FLICKER.radiansPerSecond + index * 2);
      putParticle(flames, index, place, height * (1 + flicker));
    }
    for (let index = 0; index < smoke.count; index++) {
      const fire = Math.floor(index / SMOKE.puffs);
      const risen = (seconds * SMOKE.risesPerSecond + index / SMOKE.puffs + fire / 7) % 1;
      const place = hearths[fire].clone().addScaledVector(SMOKE_PATH, risen);
      putParticle(smoke, index, place.setY(place.y + SMOKE.from), SMOKE.radius * arc(risen));
    }
  }
  return { model: new Group().add(flames, smoke), poseAt };
}

// How ships ride the water: those afloat rock, and the others go down.

const ROCKING = { radians: 0.05, radiansPerSecond: 1.7 } as const;
const SINKING_MS = 1700;
/** The shares of that time by which a hidden ship has appeared, and at which it starts to go. */
const APPEARED = 0.18;
const FOUNDERS = 0.3;
/** A wreck stays half above water, so that its kind can still be seen. Radians and cells. */
const WRECK = { list: -0.42, trim: 0.1, draught: 0.15 } as const;
/** How much further it heels and rears on the way down, in radians. */
const LURCH = { list: -0.35, trim: 0.2 } as const;

/** Sets the ships in a chart's model afloat or aground. */
export function riding(model: Object3D, { ships }: Chart): Living {
  const bodies = (sunk: boolean): Object3D[] =>
    ships.filter((ship) => ship.sunk === sunk).flatMap(({ kind }) => bodyOf(kind, model) ?? []);
  for (const wreck of bodies(true)) founder(wreck, 1);

  const afloat = bodies(false);
  function poseAt(seconds: number): void {
    for (const [index, body] of afloat.entries()) {
      body.rotation.x = ROCKING.radians * Math.sin(seconds * ROCKING.radiansPerSecond + index * 2);
    }
  }
  return { model, poseAt };
}

/** A ship unfolds if it was hidden, stands for a moment, heels over and settles. */
export function sinking(body: Object3D, wasHidden: boolean): Motion {
  function step(progress: number): void {
    if (wasHidden) body.scale.setScalar(easeOut(Math.min(1, progress / APPEARED)));
    founder(body, MathUtils.smoothstep(progress, FOUNDERS, 1));
  }
  return { milliseconds: SINKING_MS, step };
}

function founder(body: Object3D, share: number): void {
  body.rotation.x = WRECK.list * share + LURCH.list * arc(share);
  body.rotation.z = WRECK.trim * share + LURCH.trim * arc(share);
  body.position.y = -WRECK.draught * share;
}

// Many small things of one shape, in one draw call.

/** The particles take the tones in turn. */
function particles(
  count: number,
  tones: readonly string[],
  shape: BufferGeometry = new OctahedronGeometry(1, 1),
): InstancedMesh {
  const mesh = new InstancedMesh(shape, new MeshBasicMaterial(), count);
  for (let index = 0; index < count; index++) {
    mesh.setColorAt(index, new Color(tones[index % tones.length]));
  }
  // Its bounds are worked out once, and the particles soon leave them.
  mesh.frustumCulled = false;
  return mesh;
}

function putParticle(mesh: InstancedMesh, index: number, place: Vector3, size: number): void {
  mesh.setMatrixAt(index, new Matrix4().makeScale(size, size, size).setPosition(place));
  mesh.instanceMatrix.needsUpdate = true;
}
