/**
 * The middle of a body lies still: only its ends move. So it is kept on a canvas of its own, and a
 * step repaints the cell or two that changed, however long the body is.
 */

import { DIRECTIONS, type Direction, type GridShape, neighbour } from "../../../core/grid.ts";
import type { BodyColours } from "./coats.ts";
import { centreOf, type Place, shifted } from "./layout.ts";
import { OUTLINE, type Pen, stroke } from "./pen.ts";
import type { BodyView } from "./spine.ts";

/** The body's radius, in cells. */
export const BODY_RADIUS = 0.35;
/** The paler stripe down the back, as a share of the body's radius. */
export const BACK_SHARE = 0.55;
/** The parts at each end that are left out, because they change from frame to frame. */
export const MOVING_PARTS = { front: 2, back: 4 };

/** What a cell holds: nothing, or 1 + the numbers of the two sides that it joins, in base 4. */
const BARE = 0;

export class Trunk {
  readonly colours: BodyColours;
  readonly #canvas = document.createElement("canvas");
  #shapes = new Uint8Array();
  #paintedFor = "";
  #view: BodyView | null = null;
  /** Where the canvas lies, in cells. */
  #box = new DOMRect();

  constructor(colours: BodyColours) {
    this.colours = colours;
  }

  /** Brings the picture up to date, pixel for pixel as `pen` would paint it. */
  update(pen: Pen, view: BodyView): void {
    const context = this.#canvas.getContext("2d");
    if (!context) throw new Error("This browser has no 2D canvas.");

    const { width, height } = pen.context.canvas;
    const paintedFor = JSON.stringify([width, height, view.setup, pen.palette.ink]);
    if (paintedFor === this.#paintedFor && view === this.#view) return;

    const toPixels = pen.context.getTransform();
    if (paintedFor !== this.#paintedFor) {
      Object.assign(this.#canvas, { width, height });
      const { a: across, d: down, e: left, f: top } = toPixels;
      this.#box = new DOMRect(-left / across, -top / down, width / across, height / down);
      this.#shapes = new Uint8Array(view.setup.width * view.setup.height);
    }

    const shapes = shapesOf(view);
    const layer = { ...pen, context };
    for (let cell = 0; cell < shapes.length; cell++) {
      if (shapes[cell] === this.#shapes[cell]) continue;
      this.#repaint(layer, toPixels, centreOf(view.setup, cell), shapes[cell]);
    }
    this.#shapes = shapes;
    this.#paintedFor = paintedFor;
    this.#view = view;
  }

  paint({ context }: Pen): void {
    const { x, y, width, height } = this.#box;
    context.drawImage(this.#canvas, x, y, width, height);
  }

  /** Repaints the cell whose centre is given. */
  #repaint(pen: Pen, toPixels: DOMMatrix, { x, y }: Place, shape: number): void {
    const { context } = pen;
    const { a: across, d: down, e: left, f: top } = toPixels;

    // Cells meet on whole pixels, or a seam would show between them.
    const [x0, x1] = [x - 0.5, x + 0.5].map((edge) => Math.round(left + edge * across));
    const [y0, y1] = [y - 0.5, y + 0.5].map((edge) => Math.round(top + edge * down));
    context.clearRect(x0, y0, x1 - x0, y1 - y0);
    if (shape === BARE) return;

    context.save();
    context.beginPath();
    context.rect(x0, y0, x1 - x0, y1 - y0);
    context.clip();
    context.setTransform(across, 0, 0, down, left + x * across, top + y * down);
    const bend = BENDS[shape - 1];
    stroke(pen, bend, pen.palette.ink, 2 * (BODY_RADIUS + OUTLINE));
    stroke(pen, bend, this.colours.skin, 2 * BODY_RADIUS);
    stroke(pen, bend, this.colours.back, 2 * BODY_RADIUS * BACK_SHARE);
    context.restore();
  }
}

function shapesOf({ setup, body }: BodyView): Uint8Array<ArrayBuffer> {
  const shapes = new Uint8Array(setup.width * setup.height);
  let front = sideTowards(setup, body[MOVING_PARTS.front], body[MOVING_PARTS.front - 1]);
  for (let part = MOVING_PARTS.front; part < body.length - MOVING_PARTS.back; part++) {
    const back = sideTowards(setup, body[part], body[part + 1]);
    shapes[body[part]] = 1 + front * DIRECTIONS.length + back;
    front = (back + DIRECTIONS.length / 2) % DIRECTIONS.length;
  }
  return shapes;
}

function sideTowards(setup: GridShape, cell: number, other: number): number {
  return DIRECTIONS.findIndex((side) => neighbour(setup, cell, side) === other);
}

/** The same curve as the spine's. It is longer than the cell, and is clipped to it. */
function bendBetween(front: Direction, back: Direction): Path2D {
  const point = (side: Direction, cells: number): string => {
    const { x, y } = shifted({ x: 0, y: 0 }, side, cells);
    return `${x} ${y}`;
  };
  return new Path2D(
    `M${point(front, 1)}L${point(front, 0.5)}Q0 0 ${point(back, 0.5)}L${point(back, 1)}`,
  );
}

const BENDS = DIRECTIONS.flatMap((front) => DIRECTIONS.map((back) => bendBetween(front, back)));
