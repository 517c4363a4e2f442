/** An apple, or the fruit that stands in for it, and the crumbs of one. Sizes are in cells. */
import { FRUITS, type Fruit } from "./fruits.ts";
import type { Place } from "./layout.ts";
import { disc, FULL_TURN, fill, fillOutlined, OUTLINE, type Pen, posed, stroke } from "./pen.ts";

const SHADOW = new Path2D("M-.34 .46a.38 .11 0 1 0 .76 0a.38 .11 0 1 0-.76 0");

const CRUMB_COUNT = 12;
const CRUMB_RADIUS = 0.15;
const CRUMB_FLIGHTS = [1.5, 0.9, 1.2];

function fruitOf(pen: Pen): Fruit {
  return FRUITS[pen.fruit ?? "apple"];
}

export function paintApple(pen: Pen, centre: Place, scale: number): void {
  posed(pen, { ...centre, scale }, () => {
    fill(pen, SHADOW, pen.palette.shadow);
    for (const layer of fruitOf(pen).layers) {
      if ("shape" in layer) fillOutlined(pen, new Path2D(layer.shape), layer.colour);
      else if ("patch" in layer) fill(pen, new Path2D(layer.patch), layer.colour);
      else stroke(pen, new Path2D(layer.line), layer.colour, OUTLINE);
    }
  });
}

/** `age` runs from 0, at the bite, to 1, when the crumbs are gone. */
export function paintCrumbs(pen: Pen, centre: Place, age: number): void {
  const colours = fruitOf(pen).crumbs;
  const flown = 1 - (1 - age) ** 3;
  for (let crumb = 0; crumb < CRUMB_COUNT; crumb++) {
    const x = flown * CRUMB_FLIGHTS[crumb % CRUMB_FLIGHTS.length];
    posed(pen, { ...centre, angle: (crumb / CRUMB_COUNT) * FULL_TURN }, () => {
      fill(pen, disc({ x, y: 0 }, CRUMB_RADIUS * (1 - age)), colours[crumb % colours.length]);
    });
  }
}
