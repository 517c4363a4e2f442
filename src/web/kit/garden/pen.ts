/** What the garden's pictures share. Sizes are in cells. */
import type { GridShape } from "../../../core/grid.ts";
import type { Surface } from "../drawing/canvas.ts";
import { HAND_FONT } from "../palette.ts";
import { COLOURS } from "./coats.ts";
import type { FruitName } from "./fruits.ts";
import { cellSize, marginOf, type Place } from "./layout.ts";

/** A context scaled so that one unit is one cell. */
export interface Pen extends Pick<Surface, "context" | "palette"> {
  /** The side of a cell, in CSS pixels. */
  readonly cellPixels: number;
  /** What it draws in place of an apple. */
  readonly fruit?: FruitName;
}

/** These look the same in both themes. They start with the colours of a green body. */
export const CRAYONS = {
  ...COLOURS.green,
  apple: "#f03e3e",
  mouth: "#7a1626",
  white: "#ffffff",
  pupil: "#1f2a44",
};

/** In CSS pixels. */
const SMALLEST_TEXT = 12;

export const OUTLINE = 0.07;
export const FULL_TURN = 2 * Math.PI;

export function penFor(
  { context, palette, width }: Surface,
  setup: GridShape,
  fruit?: FruitName,
): Pen {
  const size = cellSize(setup, width);
  context.scale(size, size);
  context.translate(marginOf(setup), marginOf(setup));
  context.lineCap = "round";
  context.lineJoin = "round";
  return { context, palette, cellPixels: size, fruit };
}

export function addDisc(path: CanvasPath, { x, y }: Place, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, FULL_TURN);
}

export function disc(centre: Place, radius: number): Path2D {
  const path = new Path2D();
  addDisc(path, centre, radius);
  return path;
}

export function fill({ context }: Pen, shape: Path2D, colour: string): void {
  context.fillStyle = colour;
  context.fill(shape);
}

export function stroke({ context }: Pen, line: Path2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(line);
}

export function fillOutlined(pen: Pen, shape: Path2D, colour: string, ink = pen.palette.ink): void {
  fill(pen, shape, colour);
  stroke(pen, shape, ink, OUTLINE);
}

interface Pose extends Place {
  readonly angle?: number;
  readonly scale?: number;
}

/** Runs `paint` with the origin moved to `pose`, and puts the context back as it was. */
export function posed({ context }: Pen, pose: Pose, paint: () => void): void {
  const { x, y, angle = 0, scale = 1 } = pose;
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.scale(scale, scale);
  paint();
  context.restore();
}

/** Browsers draw very small fonts badly, so text is set large and then scaled down. */
const FONT_PIXELS = 40;

/** `size`, or more where the cells are so small that text of that size could not be read. */
export function legibleSize({ cellPixels }: Pen, size: number): number {
  return Math.max(size, SMALLEST_TEXT / cellPixels);
}

/** Writes in the context's colour and alignment. */
export function write(pen: Pen, text: string | number, place: Place, size: number): void {
  posed(pen, { ...place, scale: legibleSize(pen, size) / FONT_PIXELS }, () => {
    pen.context.font = `${FONT_PIXELS}px ${HAND_FONT}`;
    pen.context.fillText(String(text), 0, 0);
  });
}

const OVERSHOOT = 2.4;

/** Grows from 0 to 1, going a little too far on the way. */
export function popped(age: number): number {
  return 1 + (OVERSHOOT + 1) * (age - 1) ** 3 + OVERSHOOT * (age - 1) ** 2;
}
