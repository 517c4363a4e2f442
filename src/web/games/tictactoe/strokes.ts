/** Pen strokes as SVG paths, on a board whose cells are `CELL` units wide. */
import { createRandom } from "../../../core/random.ts";
import type { Mark } from "../../../games/tictactoe/rules.ts";

export const CELL = 100;

const MARK_RADIUS = 28;
/** How far a stroke may be from a perfect line, in board units. */
const MARK_SHAKE = 3.5;
const GRID_SHAKE = 2.5;
/** The grid stops short of the board's edge, and a strike runs past its marks. */
const GRID_INSET = 5;
const STRIKE_OVERRUN = 26;
const LOOP_RADIUS = 48;

type Point = readonly [x: number, y: number];
type Shake = (point: Point) => Point;

/** The same seed shakes the same way, so that a redrawn mark does not twitch. */
function shakyHand(seed: number, amount: number): Shake {
  const random = createRandom(seed, "pen");
  const stray = (): number => (random() * 2 - 1) * amount;
  return ([x, y]) => [x + stray(), y + stray()];
}

function midpoint(from: Point, to: Point): Point {
  return [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
}

/** A smooth curve from the first point to the last, pulled towards those between. */
function curve(points: readonly Point[]): string {
  const spell = (point: Point): string => point.map((value) => value.toFixed(1)).join(" ");
  const bends = points.slice(1, -1).map((point, index) => {
    const next = points[index + 2];
    const isLast = index === points.length - 3;
    return `Q${spell(point)} ${spell(isLast ? next : midpoint(point, next))}`;
  });
  return `M${spell(points[0])}${bends.join("")}`;
}

function line(from: Point, to: Point, shake: Shake): string {
  const middle = midpoint(from, to);
  return curve([from, midpoint(from, middle), midpoint(middle, to), to].map(shake));
}

export function centreOf(cell: number, width: number): Point {
  return [((cell % width) + 0.5) * CELL, (Math.floor(cell / width) + 0.5) * CELL];
}

export function gridStrokes(width: number, height: number, seed: number): string[] {
  const shake = shakyHand(seed, GRID_SHAKE);
  const strokes: string[] = [];
  for (let x = CELL; x < width * CELL; x += CELL) {
    strokes.push(line([x, GRID_INSET], [x, height * CELL - GRID_INSET], shake));
  }
  for (let y = CELL; y < height * CELL; y += CELL) {
    strokes.push(line([GRID_INSET, y], [width * CELL - GRID_INSET, y], shake));
  }
  return strokes;
}

/** The strokes of a mark round the origin, in the order that a hand makes them. */
export function markStrokes(mark: Mark, seed: number): string[] {
  const reach = MARK_RADIUS;
  if (mark === "X") {
    const shake = shakyHand(seed, MARK_SHAKE);
    return [
      line([-reach, -reach], [reach, reach], shake),
      line([reach, -reach], [-reach, reach], shake),
    ];
  }

  // A little more than one turn, widening, so that the ends cross as a quick O's do.
  const shake = shakyHand(seed, MARK_SHAKE / 2);
  const points = Array.from({ length: 11 }, (_, step): Point => {
    const angle = -1.1 - step * 0.7;
    const radius = reach * (1.04 + step * 0.018);
    return shake([Math.cos(angle) * radius, Math.sin(angle) * radius]);
  });
  return [curve(points)];
}

export function strikeStroke(cells: readonly number[], width: number): string {
  const [fromX, fromY] = centreOf(cells[0], width);
  const [toX, toY] = centreOf(cells[cells.length - 1], width);
  const overX = Math.sign(toX - fromX) * STRIKE_OVERRUN;
  const overY = Math.sign(toY - fromY) * STRIKE_OVERRUN;
  const shake = shakyHand(cells[0], MARK_SHAKE);
  return line([fromX - overX, fromY - overY], [toX + overX, toY + overY], shake);
}

/** A loop round a line of cells, whose ends cross as they do when a word is circled. */
export function loopStroke(cells: readonly number[], width: number): string {
  const from = centreOf(cells[0], width);
  const to = centreOf(cells[cells.length - 1], width);
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const shake = shakyHand(cells[0], GRID_SHAKE);

  // Angles are in eighths of a turn from the line's direction.
  const round = ([x, y]: Point, eighths: readonly number[], radius = LOOP_RADIUS): Point[] =>
    eighths.map((eighth) => {
      const angle = heading + (eighth * Math.PI) / 4;
      return shake([x + Math.cos(angle) * radius, y + Math.sin(angle) * radius]);
    });
  const middle = midpoint(from, to);
  return curve([
    ...round(midpoint(from, middle), [-2], LOOP_RADIUS - 6),
    ...round(to, [-2, -1, 0, 1, 2]),
    ...round(from, [2, 3, 4, 5, 6]),
    ...round(middle, [-2], LOOP_RADIUS + 6),
  ]);
}
