/** An apple, and the crumbs of one. Sizes are in cells. */
import type { Place } from "./layout.ts";
import {
  CRAYONS,
  disc,
  FULL_TURN,
  fill,
  fillOutlined,
  OUTLINE,
  type Pen,
  posed,
  stroke,
} from "./pen.ts";

const FRUIT = new Path2D(
  "M0-.26C-.52-.54-.58 .26-.2 .44Q-.1 .48 0 .43Q.1 .48 .2 .44C.58 .26 .52-.54 0-.26Z",
);
const STALK = new Path2D("M0-.22Q0-.42-.09-.52");
const LEAF = new Path2D("M.02-.38Q.08-.68 .4-.6Q.34-.32 .02-.38Z");
const SHINE = new Path2D("M-.26 .06Q-.29-.1-.19-.15");
const SHADOW = new Path2D("M-.34 .46a.38 .11 0 1 0 .76 0a.38 .11 0 1 0-.76 0");

const CRUMB_COLOURS = [CRAYONS.apple, CRAYONS.spots, CRAYONS.apple, CRAYONS.skin];
const CRUMB_COUNT = 12;
const CRUMB_RADIUS = 0.15;
const CRUMB_FLIGHTS = [1.5, 0.9, 1.2];

export function paintApple(pen: Pen, centre: Place, scale: number): void {
  posed(pen, { ...centre, scale }, () => {
    fill(pen, SHADOW, pen.palette.shadow);
    fillOutlined(pen, FRUIT, CRAYONS.apple);
    stroke(pen, SHINE, CRAYONS.white, OUTLINE);
    stroke(pen, STALK, pen.palette.ink, OUTLINE);
    fillOutlined(pen, LEAF, CRAYONS.skin);
  });
}

/** `age` runs from 0, at the bite, to 1, when the crumbs are gone. */
export function paintCrumbs(pen: Pen, centre: Place, age: number): void {
  const flown = 1 - (1 - age) ** 3;
  for (let crumb = 0; crumb < CRUMB_COUNT; crumb++) {
    const x = flown * CRUMB_FLIGHTS[crumb % CRUMB_FLIGHTS.length];
    posed(pen, { ...centre, angle: (crumb / CRUMB_COUNT) * FULL_TURN }, () => {
      const colour = CRUMB_COLOURS[crumb % CRUMB_COLOURS.length];
      fill(pen, disc({ x, y: 0 }, CRUMB_RADIUS * (1 - age)), colour);
    });
  }
}
