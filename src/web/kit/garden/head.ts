/** A head, drawn about the origin and facing right. Sizes are in cells. */
import type { BodyColours } from "./coats.ts";
import { CRAYONS, disc, fill, fillOutlined, OUTLINE, type Pen, posed, stroke } from "./pen.ts";

export interface Face {
  readonly mood: "alert" | "dazed" | "happy";
  /** Where the eyes look, in radians from straight ahead. */
  readonly gaze: number;
  /** Each from 0 to 1: how far the mouth is open, the tongue is out and the crown has grown. */
  readonly gape: number;
  readonly tongue: number;
  readonly crown: number;
}

const SKULL = new Path2D(
  "M-.46-.3C-.3-.6 .12-.56 .38-.38C.72-.2 .72 .2 .38 .38C.12 .56-.3 .6-.46 .3",
);
const NOSTRILS = new Path2D("M.46-.12h.02M.46 .12h.02");
const MOUTH = new Path2D("M-.2-.3C.5-.56 .5 .56-.2 .3Q-.06 0-.2-.3Z");
const FANGS = new Path2D("M-.17-.25 .08-.16-.13-.07ZM-.17 .25 .08 .16-.13 .07Z");
const TONGUE = new Path2D("M0 0H.42L.58-.12M.42 0 .58 .12");
const CROSSED_EYE = new Path2D("M-.1-.1 .1 .1M-.1 .1 .1-.1");
const SMILING_EYE = new Path2D("M.05-.12Q-.14 0 .05 .12");

const CROWN = new Path2D("M-.3 0-.4-.44-.17-.26 0-.54 .17-.26 .4-.44 .3 0Z");
/** The crown sits behind the eyes and points down the neck, where the board has room for it. */
const BROW = { x: -0.3, y: 0, angle: -Math.PI / 2 };
const CROWN_SIZE = 1.25;

const EYE = { x: -0.04, y: 0.27, radius: 0.235 };
const PUPIL = { radius: 0.125, travel: 0.085 };
const EYEBALL = disc({ x: 0, y: 0 }, EYE.radius);
const GLINT = disc({ x: 0.035, y: -0.04 }, 0.04);
const LIPS = 0.5;
const TONGUE_LENGTH = 0.56;
const TONGUE_WIDTH = 0.085;

export function paintHead(pen: Pen, face: Face, colours: BodyColours): void {
  if (face.tongue > 0) {
    const root = { x: TONGUE_LENGTH * face.tongue, y: 0 };
    posed(pen, root, () => stroke(pen, TONGUE, CRAYONS.apple, TONGUE_WIDTH));
  }

  fillOutlined(pen, SKULL, colours.skin);
  stroke(pen, NOSTRILS, colours.markings, OUTLINE);

  if (face.gape > 0) {
    posed(pen, { x: LIPS, y: 0, scale: face.gape }, () => {
      fillOutlined(pen, MOUTH, CRAYONS.mouth);
      fill(pen, FANGS, CRAYONS.white);
    });
  }

  for (const side of [-1, 1]) posed(pen, { x: EYE.x, y: EYE.y * side }, () => paintEye(pen, face));

  if (face.crown > 0) {
    posed(pen, { ...BROW, scale: face.crown * CROWN_SIZE }, () => {
      fillOutlined(pen, CROWN, CRAYONS.spots, CRAYONS.pupil);
    });
  }
}

function paintEye(pen: Pen, { mood, gaze }: Face): void {
  fillOutlined(pen, EYEBALL, CRAYONS.white, CRAYONS.pupil);
  if (mood !== "alert") {
    stroke(pen, mood === "dazed" ? CROSSED_EYE : SMILING_EYE, CRAYONS.pupil, OUTLINE);
    return;
  }

  posed(pen, { x: Math.cos(gaze) * PUPIL.travel, y: Math.sin(gaze) * PUPIL.travel }, () => {
    fill(pen, disc({ x: 0, y: 0 }, PUPIL.radius), CRAYONS.pupil);
    fill(pen, GLINT, CRAYONS.white);
  });
}
