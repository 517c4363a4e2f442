/**
 * The landscape behind each series. So that none of it can be taken for a block, it is all pale
 * washes: nothing has an inked outline, fills a square of the ruling or moves.
 */

import type { Random } from "../../../../core/game.ts";
import { createRandom } from "../../../../core/random.ts";
import type { Point } from "../../../kit/input/pointer.ts";
import {
  CRAYONS,
  circle,
  drawAt,
  isChalkboard,
  type Pen,
  SHEET_HEIGHT,
  SHEET_WIDTH,
  type Style,
  shape,
} from "./pen.ts";

export type Scenery = (pen: Pen) => void;

/** `random` places things, so that no two levels have quite the same view. */
type Landscape = (pen: Pen, random: Random) => void;

const CLOUD =
  "M-46 8a15 15 0 0 1 8 -27a24 24 0 0 1 45 -9a19 19 0 0 1 30 11a13 13 0 0 1 5 25q-44 9 -88 0Z";
const BIRD = "M-11 -2q6 -6 11 2q5 -8 11 -2";
const TREE = "M-2 6V-12a13 13 0 0 1 -10 -21a14.5 14.5 0 0 1 24 0a13 13 0 0 1 -10 21V6Z";
const BOAT = "M-24 -3q24 4 48 0l-9 11h-30ZM2 -6V-54q20 24 21 47ZM-3 -6V-42q-8 22 -19 35Z";
const RIPPLE = "M-21 0q7 -7 14 0t14 0t14 0";
const ISLAND = "M-110 0q40 -44 84 -34l5 -52h-4l13 -16l13 16h-4l5 54q60 2 108 32Z";
const MOON = "M12 -40a42 42 0 1 0 26 62a36 36 0 0 1 -26 -62Z";
const PINE = "M0 -62l13 24h-6l13 22h-8l12 22h-48l12 -22h-8l13 -22h-6Z";

/** A band across the sheet, which fades from one colour to another. */
function paintFade(
  { context }: Pen,
  [top, bottom]: readonly [number, number],
  [topColour, bottomColour]: readonly [string, string],
): void {
  const fade = context.createLinearGradient(0, top, 0, bottom);
  fade.addColorStop(0, topColour);
  fade.addColorStop(1, bottomColour);
  context.fillStyle = fade;
  context.fillRect(0, top, SHEET_WIDTH, bottom - top);
}

/** Places spread across the sheet, each at a height between `top` and `bottom`. */
function scatter(random: Random, count: number, top: number, bottom: number): Point[] {
  return Array.from({ length: count }, (_, index) => ({
    x: ((index + 0.15 + 0.7 * random()) * SHEET_WIDTH) / count,
    y: top + random() * (bottom - top),
  }));
}

function stamp(pen: Pen, outline: string, places: Point[], style: Style): void {
  for (const place of places) drawAt(pen, place, () => shape(pen, outline, style));
}

/** The ground under a skyline. */
function landBelow(skyline: readonly Point[]): string {
  const corners = skyline.map(({ x, y }) => `L${x} ${y}`).join("");
  return `M0 ${SHEET_HEIGHT}${corners}V${SHEET_HEIGHT}Z`;
}

/** A morning in the hills. */
function paintMeadow(pen: Pen, random: Random): void {
  const { green, softInk } = pen.palette;
  paintFade(pen, [0, 440], [`${CRAYONS.frost}38`, `${CRAYONS.frost}08`]);

  const [sun] = scatter(random, 1, 100, 150);
  for (const radius of [34, 48, 66]) {
    shape(pen, circle(sun.x, sun.y, radius), { fill: CRAYONS.spark, opacity: 0.16 });
  }
  const cloud = { fill: CRAYONS.white, opacity: isChalkboard(pen) ? 0.11 : 0.85 };
  stamp(pen, CLOUD, scatter(random, 4, 80, 240), cloud);
  stamp(pen, BIRD, scatter(random, 3, 120, 270), { stroke: softInk, opacity: 0.35 });

  for (const level of [345, 425]) {
    const phase = random() * SHEET_WIDTH;
    const onHill = (x: number): Point => ({ x, y: level + 34 * Math.sin((x + phase) / 85) });
    const skyline = Array.from({ length: 81 }, (_, step) => onHill((step * SHEET_WIDTH) / 80));
    const trees = scatter(random, 4, 0, 0).map(({ x }) => onHill(x));
    stamp(pen, TREE, trees, { fill: green, opacity: 0.14 });
    shape(pen, landBelow(skyline), { fill: CRAYONS.grass, opacity: 0.11 });
  }
}

/** A sunset at sea. Its horizon lies halfway up a row, where no ground can be. */
function paintSeaside(pen: Pen, random: Random): void {
  const { blue, violet, softInk } = pen.palette;
  const horizon = 340;
  const dusk = isChalkboard(pen) ? CRAYONS.slime : CRAYONS.spark;
  paintFade(pen, [0, horizon], [`${dusk}18`, `${CRAYONS.fire}3c`]);
  paintFade(pen, [horizon, SHEET_HEIGHT], [`${blue}16`, `${blue}30`]);

  const shores = scatter(random, 2, horizon, horizon);
  const [sun, island] = random() < 0.5 ? shores : shores.reverse();
  stamp(pen, "M-74 0a74 74 0 0 1 148 0Z", [sun], { fill: CRAYONS.fire, opacity: 0.22 });
  const glitter = "M-58 12h116M-42 28h84M-26 44h52M-10 60h20";
  stamp(pen, glitter, [sun], { stroke: CRAYONS.fire, width: 5, opacity: 0.18 });
  stamp(pen, ISLAND, [island], { fill: violet, opacity: 0.15 });

  stamp(pen, CLOUD, scatter(random, 3, 80, 190), { fill: CRAYONS.fire, opacity: 0.09 });
  stamp(pen, BIRD, scatter(random, 5, 110, 260), { stroke: softInk, opacity: 0.35 });
  stamp(pen, BOAT, scatter(random, 2, horizon + 30, horizon + 80), { fill: blue, opacity: 0.15 });
  for (const top of [horizon + 20, horizon + 110]) {
    stamp(pen, RIPPLE, scatter(random, 7, top, top + 90), { stroke: blue, width: 2, opacity: 0.2 });
  }
}

/** A night in the mountains. */
function paintPeaks(pen: Pen, random: Random): void {
  const { violet } = pen.palette;
  const night = "#5b3fd0";
  paintFade(pen, [0, SHEET_HEIGHT], [`${night}40`, `${night}0c`]);

  const light = { fill: CRAYONS.white, opacity: isChalkboard(pen) ? 0.3 : 0.9 };
  stamp(pen, MOON, scatter(random, 1, 110, 160), light);
  for (const { x, y } of scatter(random, 46, 10, 260)) {
    shape(pen, circle(x, y, 1 + random() * 1.2), light);
  }

  for (const level of [300, 410]) {
    const skyline = Array.from({ length: 10 }, (_, step) => ({
      x: (step * SHEET_WIDTH) / 9,
      y: level + (step % 2 === 0 ? 1 : -1) * (20 + random() * 50),
    }));
    shape(pen, landBelow(skyline), { fill: violet, opacity: 0.09 });
  }
  stamp(pen, PINE, scatter(random, 9, 480, 540), { fill: violet, opacity: 0.11 });
}

/** By `seriesKey`. */
const LANDSCAPES = new Map<string, Landscape>([
  ["facil", paintMeadow],
  ["medio", paintSeaside],
  ["dificil", paintPeaks],
]);

/** A series with no landscape is drawn on plain paper. */
export function sceneryOf(series: string, levelId: string): Scenery | undefined {
  const landscape = LANDSCAPES.get(series);
  if (!landscape) return undefined;

  return (pen) => {
    // Washes lighten a chalkboard, and the air must stay darker than stone.
    if (isChalkboard(pen)) paintFade(pen, [0, SHEET_HEIGHT], ["#000814a0", "#00081480"]);
    landscape(pen, createRandom(0, levelId));
  };
}
