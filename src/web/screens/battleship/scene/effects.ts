/** The short motions of a shot: the shell, what it throws up, and the mark's arrival. */
import {
  Color,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  OctahedronGeometry,
  RingGeometry,
  Vector3,
} from "three";
import type { Shot } from "../../../../games/battleship/view.ts";
import type { SeaColours } from "../colours.ts";
import { LAYERS } from "./layout.ts";

export interface Motion {
  readonly milliseconds: number;
  /** In the scene for as long as the motion lasts. */
  readonly prop?: Object3D;
  /** Progress runs from 0 to 1, and the last call is always with 1. */
  step(progress: number): void;
}

export const FLIGHT_MS = 300;
const SPRAY_MS = 650;
const ARRIVAL_MS = 380;
/** Cells above the straight line from gun to target. */
const ARC_HEIGHT = 2.2;
const OVERSHOOT = 0.3;
const TRAIL_DOTS = 7;
const TRAIL_GAP = 0.055;
/** Radians between one drop and the next. The golden angle spreads any number of them evenly. */
const DROP_TURN = 2.4;

/** How many drops a shot throws, and how far and high in cells. */
const SPRAYS = {
  water: { drops: 16, reach: 0.7, height: 1.5 },
  hit: { drops: 20, reach: 1.2, height: 1.3 },
  sunk: { drops: 36, reach: 2.2, height: 2.1 },
} as const;

export function shellFlight(from: Vector3, to: Vector3, colours: SeaColours): Motion {
  const dots = particles(new MeshBasicMaterial({ color: colours.ink }), TRAIL_DOTS);

  function step(progress: number): void {
    for (let dot = 0; dot < TRAIL_DOTS; dot++) {
      const along = Math.max(0, progress - dot * TRAIL_GAP);
      const place = new Vector3().lerpVectors(from, to, along);
      place.y += ARC_HEIGHT * arc(along);
      putParticle(dots, dot, place, dot === 0 ? 0.18 : 0.09 * (1 - dot / TRAIL_DOTS));
    }
  }
  return { milliseconds: FLIGHT_MS, prop: dots, step };
}

/** Water or sparks thrown up, over a widening ripple. */
export function spray(at: Vector3, answer: Shot["answer"], colours: SeaColours): Motion {
  const { drops: count, reach, height } = SPRAYS[answer];
  const { paper, blue, red, yellow, soot } = colours;
  const tones = answer === "water" ? [paper, blue, paper] : [yellow, red, yellow, soot];

  const drops = particles(new MeshBasicMaterial(), count);
  for (let drop = 0; drop < count; drop++) {
    drops.setColorAt(drop, new Color(tones[drop % tones.length]));
  }
  const paint = new MeshBasicMaterial({ color: tones[0], transparent: true });
  const ripple = new Mesh(new RingGeometry(0.86, 1, 32).rotateX(-Math.PI / 2), paint);
  ripple.position.y = LAYERS.cursor;

  function step(progress: number): void {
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
      putParticle(drops, drop, place, 0.19 * (1 - progress * progress));
    }
  }

  const prop = new Group().add(drops, ripple);
  prop.position.copy(at);
  return { milliseconds: SPRAY_MS, prop, step };
}

/** Unfolds a mark or a ship, a little past its size and back, like a page of a pop-up book. */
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
function arc(progress: number): number {
  return 4 * progress * (1 - progress);
}

function particles(paint: MeshBasicMaterial, count: number): InstancedMesh {
  const mesh = new InstancedMesh(new OctahedronGeometry(1, 1), paint, count);
  // Its bounds are worked out once, and the particles soon leave them.
  mesh.frustumCulled = false;
  return mesh;
}

function putParticle(mesh: InstancedMesh, index: number, place: Vector3, size: number): void {
  mesh.setMatrixAt(index, new Matrix4().makeScale(size, size, size).setPosition(place));
  mesh.instanceMatrix.needsUpdate = true;
}
