/** The snake taken apart, as beads that each show their own direction. Sizes are in cells. */
import { type Direction, OFFSETS } from "../../../../core/grid.ts";
import { type Face, paintHead } from "../../../kit/garden/head.ts";
import type { Place } from "../../../kit/garden/layout.ts";
import {
  CRAYONS,
  disc,
  fillOutlined,
  OUTLINE,
  type Pen,
  posed,
  stroke,
} from "../../../kit/garden/pen.ts";

export type Kind = "Head" | "Body" | "Tail";

const ARROW = new Path2D("M-.17 0H.17M.04-.13 .17 0 .04 .13");
const SHAPES = {
  Body: disc({ x: 0, y: 0 }, 0.36),
  Tail: new Path2D("M.28-.27Q.42 0 .28 .27Q-.05 .34-.48 0Q-.05-.34 .28-.27Z"),
};
const HEAD_SCALE = 0.74;

export function angleOf(direction: Direction): number {
  return Math.atan2(OFFSETS[direction].y, OFFSETS[direction].x);
}

export function paintBead(
  pen: Pen,
  bead: Place & { readonly kind: Kind; readonly direction: Direction },
  look: Pick<Face, "mood" | "gape" | "tongue">,
): void {
  const { x, y, kind, direction } = bead;
  const pose = { x, y, angle: angleOf(direction) };
  if (kind === "Head") {
    const face = { ...look, gaze: 0, crown: 0 };
    posed(pen, { ...pose, scale: HEAD_SCALE }, () => paintHead(pen, face, CRAYONS));
    return;
  }

  posed(pen, pose, () => {
    fillOutlined(pen, SHAPES[kind], kind === "Body" ? CRAYONS.skin : CRAYONS.back);
    stroke(pen, ARROW, CRAYONS.pupil, OUTLINE);
  });
}
