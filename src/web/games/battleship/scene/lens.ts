/** The camera, and the conversions between the sea and the screen. */
import {
  Box2,
  MathUtils,
  PerspectiveCamera,
  Plane,
  type Ray,
  Raycaster,
  Vector2,
  Vector3,
} from "three";
import type { Square } from "../../../../games/battleship/sea.ts";
import { LABEL_GAP } from "../chart.ts";
import { centreOf, HALF_SEA, SEA_DEPTH, squareUnder } from "./layout.ts";
import { type Pose, towardsViewer } from "./pose.ts";

/** Cells from the camera to the middle of the sea. Nearer means stronger perspective. */
const DISTANCE = 34;
const NEAR = 20;
const FAR = 48;
/** CSS pixels kept free round the labels' middles. */
const MARGIN = 11;
/** CSS pixels from the slab to a label's middle, however foreshortened the gap is. */
const LABEL_CLEARANCE = 10;
/** Where there is height to spare, a cell may be drawn this many times as tall as it is wide. */
const TALLEST_CELL = 1.45;
/** How much taller the picture may be drawn for that, however far the board is tilted. */
const MOST_STRETCH = 1.6;
/** Cells. Room for a mast on the far row. */
const HEADROOM = 1;

const WATER = new Plane(new Vector3(0, 1, 0));
const STEPS: readonly Square[] = [
  { row: 0, column: 1 },
  { row: 1, column: 0 },
  { row: 0, column: -1 },
  { row: -1, column: 0 },
];

/** What must be in the picture at zoom 1. */
const OUTLINE = [-1, 1].flatMap((x) =>
  [-1, 1].flatMap((z) => [
    ...[0, -SEA_DEPTH].flatMap((y) => [
      new Vector3(x * (HALF_SEA + LABEL_GAP), y, z * (HALF_SEA - 0.5)),
      new Vector3(x * (HALF_SEA - 0.5), y, z * (HALF_SEA + LABEL_GAP)),
      new Vector3(x * HALF_SEA, y, z * HALF_SEA),
    ]),
    new Vector3(x * (HALF_SEA - 0.5), HEADROOM, z * (HALF_SEA - 0.5)),
  ]),
);

/** The share of its length that the water keeps, up and down the screen. */
function squash({ orientation }: Pose): number {
  const screenUp = new Vector3(0, 1, 0).applyQuaternion(orientation);
  return Math.hypot(screenUp.x, screenUp.z);
}

/** Screen points are CSS pixels from the top left of the picture. */
export class Lens {
  readonly camera = new PerspectiveCamera();
  readonly size = new Vector2(1, 1);

  /** Frames the board so that, at zoom 1, it fills the picture however it is turned. */
  frame(pose: Pose): void {
    const { camera, size } = this;
    camera.quaternion.copy(pose.orientation);
    camera.position.copy(towardsViewer(pose)).multiplyScalar(DISTANCE);
    camera.updateMatrixWorld();

    const bounds = new Box2().setFromPoints(OUTLINE.map((point) => this.#onNearPlane(point)));
    const room = size.clone().subScalar(2 * MARGIN);
    const needed = bounds.getSize(new Vector2()).divide(room.max(new Vector2(1, 1)));
    const half = size.clone().multiplyScalar(Math.max(needed.x, needed.y) / 2);
    half.y /= MathUtils.clamp(
      needed.x / needed.y,
      1,
      Math.min(MOST_STRETCH, TALLEST_CELL / squash(pose)),
    );

    const { x, y } = bounds.getCenter(new Vector2()).add(half.clone().multiply(pose.centre));
    half.divideScalar(pose.zoom);
    const projection = camera.projectionMatrix;
    projection.makePerspective(x - half.x, x + half.x, y + half.y, y - half.y, NEAR, FAR);
    camera.projectionMatrixInverse.copy(projection).invert();
  }

  toScreen(point: Vector3): Vector2 {
    const { x, y } = point.clone().project(this.camera);
    return new Vector2((1 + x) / 2, (1 - y) / 2).multiply(this.size);
  }

  /** Where a square is drawn. One off the sea is a label's, and keeps clear of the slab. */
  placeOf(square: Square): Vector2 {
    const point = centreOf(square);
    const axis = (["x", "z"] as const).find((name) => Math.abs(point[name]) > HALF_SEA);
    if (!axis) return this.toScreen(point);

    const side = Math.sign(point[axis]);
    if (this.camera.position[axis] * side > HALF_SEA) point.y = -SEA_DEPTH;
    const rim = point.clone();
    rim[axis] = side * HALF_SEA;

    const onRim = this.toScreen(rim);
    const outwards = this.toScreen(point).sub(onRim);
    const further = rim.add(axis === "x" ? new Vector3(0, 0, 1) : new Vector3(1, 0, 0));
    const clearance = Math.abs(outwards.cross(this.toScreen(further).sub(onRim).normalize()));
    return onRim.addScaledVector(outwards, Math.max(1, LABEL_CLEARANCE / clearance));
  }

  /** From -1 to 1 across the picture, with y up. */
  fromScreen({ x, y }: Vector2): Vector2 {
    return new Vector2((2 * x) / this.size.x - 1, 1 - (2 * y) / this.size.y);
  }

  rayThrough(screen: Vector2): Ray {
    const caster = new Raycaster();
    caster.setFromCamera(this.fromScreen(screen), this.camera);
    return caster.ray;
  }

  /** The water is taken to go on past the sea's edge. */
  waterAt(screen: Vector2): Vector3 | null {
    return this.rayThrough(screen).intersectPlane(WATER, new Vector3());
  }

  squareAt(screen: Vector2): Square | null {
    const point = this.waterAt(screen);
    return point && squareUnder(point);
  }

  /** The narrower way across a cell, in CSS pixels. */
  cellWidth({ row, column }: Square): number {
    const centre = this.toScreen(centreOf({ row, column }));
    const across = this.toScreen(centreOf({ row, column: column + 1 })).sub(centre);
    const down = this.toScreen(centreOf({ row: row + 1, column })).sub(centre);
    return Math.abs(across.cross(down)) / Math.max(across.length(), down.length());
  }

  /** The step in rows and columns that looks most like a step right and down on the screen. */
  stepTowards(right: number, down: number): Square {
    // Going by one axis and quarter turns from it leaves no direction out, even at 45°.
    const screenRight = new Vector3(1, 0, 0).applyQuaternion(this.camera.quaternion);
    const turn = Math.atan2(screenRight.z, screenRight.x) + Math.atan2(down, right);
    return STEPS[(Math.round(turn / (Math.PI / 2)) + STEPS.length) % STEPS.length];
  }

  #onNearPlane(point: Vector3): Vector2 {
    const { x, y, z } = point.clone().applyMatrix4(this.camera.matrixWorldInverse);
    return new Vector2(x, y).multiplyScalar(NEAR / -z);
  }
}
