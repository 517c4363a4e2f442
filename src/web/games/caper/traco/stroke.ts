/** A line drawn at any size, brought to the size of the Traço. */

import * as v from "valibot";
import type { Point } from "../../../kit/input/pointer.ts";

/** A stroke runs from 0 at the feet up to this, and at most `STROKE_REACH` to each side. */
export const STROKE_HEIGHT = 100;
const STROKE_REACH = 42;
export const STROKE_POINTS = 64;

/** In CSS pixels. Anything smaller is a tap. */
const SMALLEST_DRAWING = 16;
/** A drawing this many times wider than it is tall is lying down, and is stood up. */
const LYING_DOWN = 2.5;

function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const strokeSchema = v.pipe(
  v.array(v.strictTuple([whole(-STROKE_REACH, STROKE_REACH), whole(0, STROKE_HEIGHT)])),
  v.minLength(2),
  v.maxLength(STROKE_POINTS),
);

/** Pairs of how far across and how far up. */
export type Stroke = v.InferOutput<typeof strokeSchema>;

/** `line` is in CSS pixels, with y downward. Gives `null` if it is too small to be a drawing. */
export function strokeOf(line: readonly Point[]): Stroke | null {
  if (line.length < 2) return null;

  const points = spacedEvenly(line, STROKE_POINTS);
  const across = extentOf(points.map(({ x }) => x));
  const down = extentOf(points.map(({ y }) => y));
  if (Math.max(across.size, down.size) < SMALLEST_DRAWING) return null;
  if (across.size > LYING_DOWN * down.size)
    return strokeOf(line.map(({ x, y }) => ({ x: y, y: -x })));

  const upward = STROKE_HEIGHT / down.size;
  const sideways = Math.min(upward, (2 * STROKE_REACH) / across.size);
  return points.map(({ x, y }) => [
    // Adding 0 turns a negative zero into the zero that storage would give back.
    Math.round((x - across.most + across.size / 2) * sideways) + 0,
    Math.round((down.most - y) * upward),
  ]);
}

function extentOf(values: readonly number[]): { most: number; size: number } {
  const most = Math.max(...values);
  return { most, size: most - Math.min(...values) };
}

/** `count` points along a line, the same distance apart, however fast each part was drawn. */
export function spacedEvenly(line: readonly Point[], count: number): Point[] {
  const distances = [0];
  for (const [index, { x, y }] of line.slice(1).entries()) {
    distances.push(distances[index] + Math.hypot(x - line[index].x, y - line[index].y));
  }

  let next = 1;
  return Array.from({ length: count }, (_, index) => {
    const distance = (distances[line.length - 1] * index) / (count - 1);
    while (next < line.length - 1 && distances[next] < distance) next++;

    const [from, to] = [line[next - 1], line[next]];
    const share = (distance - distances[next - 1]) / (distances[next] - distances[next - 1] || 1);
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  });
}
