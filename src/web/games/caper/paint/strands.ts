/** The strands of glue that hold the Traço to a wall, and stretch after it when it leaps. */
import { CRAYONS, circle, type Pen, type Point, shape } from "./pen.ts";

/** Lengths are in points. The strands snap at this one. */
export const LONGEST_STRAND = 52;
const THICKEST = 4.2;
const THINNEST = 1.2;
const SAG = 7;
/** How far above the feet each strand holds the wall, and the Traço. */
const HEIGHTS = [
  [-2, 4],
  [11, 10],
  [25, 16],
];

export interface Strands {
  /** On the wall, level with where the feet clung. */
  readonly anchor: Point;
  readonly feet: Point;
}

export function lengthOf({ anchor, feet }: Strands): number {
  return Math.hypot(feet.x - anchor.x, feet.y - anchor.y);
}

export function paintStrands(pen: Pen, strands: Strands): void {
  const { anchor, feet } = strands;
  const strain = lengthOf(strands) / LONGEST_STRAND;
  const width = THICKEST - (THICKEST - THINNEST) * strain;

  for (const [onWall, onBody] of HEIGHTS) {
    const [from, to] = [anchor.y - onWall, feet.y - onBody];
    const middle = `${(anchor.x + feet.x) / 2} ${(from + to) / 2 + SAG * strain}`;
    shape(pen, `M${anchor.x} ${from}Q${middle} ${feet.x} ${to}`, { stroke: CRAYONS.slime, width });
    shape(pen, circle(anchor.x, from, THICKEST), { fill: CRAYONS.slime });
  }
}
