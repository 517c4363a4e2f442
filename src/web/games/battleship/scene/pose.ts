/** How the board is turned and zoomed, and the ways to change that. */
import { Euler, MathUtils, Quaternion, Vector2, Vector3 } from "three";

export type Axis = "x" | "y" | "z";

export interface Pose {
  /** The camera's orientation. It always looks at the middle of the sea. */
  readonly orientation: Quaternion;
  /** At 1 the whole board just fits. */
  readonly zoom: number;
  /** The middle of what is shown, from -1 to 1 across the picture at zoom 1, with y up. */
  readonly centre: Vector2;
}

const UP = new Vector3(0, 1, 0);
const AXES: Readonly<Record<Axis, Vector3>> = {
  x: new Vector3(1, 0, 0),
  y: UP,
  z: new Vector3(0, 0, 1),
};

/** From straight above. Any flatter, and far cells and labels would run together. */
export const MOST_TILT = MathUtils.degToRad(58);
const LEAST_ZOOM = 0.7;
const MOST_ZOOM = 3;

/** Degrees. An upright screen is short of width, so its board lies square to the screen. */
const HOME = { upright: { tilt: 33, turn: 0 }, wide: { tilt: 42, turn: 9 } } as const;
const WIDE_ASPECT = 1.4;

export function homePose(aspect: number): Pose {
  const { tilt, turn } = aspect < WIDE_ASPECT ? HOME.upright : HOME.wide;
  const angles = new Euler(MathUtils.degToRad(tilt - 90), MathUtils.degToRad(turn), 0, "YXZ");
  return { orientation: new Quaternion().setFromEuler(angles), zoom: 1, centre: new Vector2() };
}

/** The direction from the middle of the sea to the camera. */
export function towardsViewer({ orientation }: Pose): Vector3 {
  return AXES.z.clone().applyQuaternion(orientation);
}

/** Turns the board about one of its own axes, as far as `MOST_TILT` allows. */
export function turned(pose: Pose, axis: Axis, radians: number): Pose {
  return swung(pose, AXES[axis], -radians);
}

/** Whether a turn would run into `MOST_TILT`, while the opposite turn has more room. */
export function meetsLimit(pose: Pose, axis: Axis, radians: number): boolean {
  const [ahead, back] = [-radians, radians].map((angle) =>
    towardsViewer(pose).applyAxisAngle(AXES[axis], angle).angleTo(UP),
  );
  return axis !== "y" && ahead > MOST_TILT && back < ahead;
}

/** Tips the board towards the player, but never on past straight above. */
export function tipped(pose: Pose, radians: number): Pose {
  const right = AXES.x.clone().applyQuaternion(pose.orientation);
  const top = UP.clone().applyQuaternion(pose.orientation);
  const room = Math.max(0, Math.atan2(top.y, towardsViewer(pose).y));
  return swung(pose, right, -Math.min(radians, room));
}

/** Zooms, keeping still what lies at `about`: from -1 to 1 across the screen, with y up. */
export function zoomed(pose: Pose, factor: number, about = new Vector2()): Pose {
  const zoom = MathUtils.clamp(pose.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
  const centre = pose.centre.clone().addScaledVector(about, 1 / pose.zoom - 1 / zoom);
  return slid({ ...pose, zoom, centre }, new Vector2());
}

/** Slides a zoomed picture, in the units of `zoomed`, but not beyond the board. */
export function slid(pose: Pose, by: Vector2): Pose {
  const room = Math.max(0, 1 - 1 / pose.zoom);
  const centre = pose.centre.clone().addScaledVector(by, -1 / pose.zoom);
  return { ...pose, centre: centre.clampScalar(-room, room) };
}

export function between(from: Pose, to: Pose, share: number): Pose {
  return {
    orientation: from.orientation.clone().slerp(to.orientation, share),
    zoom: MathUtils.lerp(from.zoom, to.zoom, share),
    centre: from.centre.clone().lerp(to.centre, share),
  };
}

function swung(pose: Pose, axis: Vector3, radians: number): Pose {
  const orientation = rotation(axis, radians).multiply(pose.orientation).normalize();
  const viewer = towardsViewer({ ...pose, orientation });
  const excess = viewer.angleTo(UP) - MOST_TILT;
  if (excess > 0) orientation.premultiply(rotation(viewer.cross(UP).normalize(), excess));
  return { ...pose, orientation };
}

function rotation(axis: Vector3, radians: number): Quaternion {
  return new Quaternion().setFromAxisAngle(axis, radians);
}
