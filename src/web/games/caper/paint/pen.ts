/** What every painter draws with. Painters measure in points, 40 to a block, at any size. */

import { clamp } from "../../../../core/numbers.ts";
import type { Place } from "../../../../games/caper/box.ts";
import { COLUMNS, columnOf, ROWS, rowOf } from "../../../../games/caper/level.ts";
import { BLOCK } from "../../../../games/caper/tuning.ts";
import type { Surface } from "../../../kit/drawing/canvas.ts";
import type { Point } from "../../../kit/input/pointer.ts";

export const TILE = 40;
export const SHEET_WIDTH = COLUMNS * TILE;
export const SHEET_HEIGHT = ROWS * TILE;
export const FULL_TURN = 2 * Math.PI;

/** Crayons that show on both paper and chalkboard. */
export const CRAYONS = {
  fire: "#ff7a1a",
  spark: "#ffd43b",
  smoke: "#8b93a1",
  iron: "#20263a",
  white: "#ffffff",
  earth: "#b9793f",
  frost: "#4cc3f0",
  slime: "#e560b0",
  grass: "#46a85a",
  jade: "#19c2a0",
} as const;

export type Pen = Pick<Surface, "context" | "palette">;

export interface Style {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly opacity?: number;
}

export function isChalkboard({ palette }: Pen): boolean {
  return Number.parseInt(palette.card.slice(1, 3), 16) < 0x80;
}

export function pointOf({ x, y }: Place): Point {
  return { x: (x * TILE) / BLOCK, y: (y * TILE) / BLOCK };
}

export function centreOf(cell: number): Point {
  return { x: (columnOf(cell) + 0.5) * TILE, y: (rowOf(cell) + 0.5) * TILE };
}

/** In CSS pixels. */
const SMALLEST_TEXT = 13;

/** A font size in points, raised where the sheet is drawn so small that it could not be read. */
export function legibleSize({ context }: Pen, points: number): number {
  const scale = context.getTransform().a / devicePixelRatio;
  return Math.max(points, SMALLEST_TEXT / scale);
}

/** An opaque mix of two `#rrggbb` colours, so that overlapping fills leave no seams. */
export function blend(base: string, colour: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [from, to] = [base, colour].map((hex) => Number.parseInt(hex.slice(at, at + 2), 16));
    return Math.round(from + (to - from) * share);
  });
  return `rgb(${channels.join(" ")})`;
}

/** Draws with the origin at `point`, and then undoes whatever `draw` did to the context. */
export function drawAt({ context }: Pen, point: Point, draw: () => void): void {
  context.save();
  context.translate(point.x, point.y);
  draw();
  context.restore();
}

/** Fills and strokes a path, given as such or in SVG's notation. */
export function shape({ context }: Pen, outline: Path2D | string, style: Style): void {
  const path = typeof outline === "string" ? new Path2D(outline) : outline;
  const opacity = context.globalAlpha;
  context.globalAlpha = opacity * clamp(style.opacity ?? 1, 0, 1);

  if (style.fill) {
    context.fillStyle = style.fill;
    context.fill(path);
  }
  if (style.stroke) {
    context.strokeStyle = style.stroke;
    context.lineWidth = style.width ?? 1.6;
    context.lineCap = "round";
    context.lineJoin = "round";
    context.stroke(path);
  }
  context.globalAlpha = opacity;
}

export function circle(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, Math.max(radius, 0), 0, FULL_TURN);
  return path;
}

export function polyline(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

export function star(x: number, y: number, radius: number, tips = 4): Path2D {
  const corners = Array.from({ length: 2 * tips }, (_, index) => {
    const reach = index % 2 === 0 ? radius : radius * (0.2 + tips * 0.04);
    const angle = (index * Math.PI) / tips;
    return { x: x + Math.sin(angle) * reach, y: y - Math.cos(angle) * reach };
  });
  const path = polyline(corners);
  path.closePath();
  return path;
}
