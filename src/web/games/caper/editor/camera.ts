/** Which part of the sheet the editor shows, and how large. */

import { computed, signal } from "@preact/signals";
import { clamp } from "../../../../core/numbers.ts";
import type { Point } from "../../../kit/input/pointer.ts";
import type { Room } from "../camera.ts";
import { centreOf, SHEET_HEIGHT, SHEET_WIDTH, TILE } from "../paint/pen.ts";
import type { Spot } from "./strokes.ts";

/** In CSS pixels. The margin leaves room for the sheet's border. */
const MARGIN = 1;
const LARGEST_BLOCK = 64;
export const ZOOM_STEP = 1.65;
/** A sheet that would fill less than this share of the room's height starts zoomed in. */
const SMALLEST_SHARE = 0.6;

/** Where the sheet's top left corner is in the room, in CSS pixels. */
export interface Placement extends Point {
  /** CSS pixels to a point. */
  readonly scale: number;
}

/** Centres a sheet that fits, and else leaves no gap at either end. */
function offsetAlong(room: number, length: number, wanted: number): number {
  const spare = room - length;
  return spare >= 2 * MARGIN ? spare / 2 : clamp(wanted, spare - MARGIN, MARGIN);
}

export class Camera {
  readonly room = signal({ width: SHEET_WIDTH, height: SHEET_HEIGHT });
  /** A scale of 0 asks for the whole sheet, whatever the room. */
  readonly #wanted = signal<Placement>({ x: 0, y: 0, scale: 0 });
  #hasRoom = false;

  readonly placement = computed((): Placement => {
    const { width, height } = this.room.value;
    const { x, y, scale: wantedScale } = this.#wanted.value;
    const scale = this.#allowed(wantedScale);
    return {
      x: offsetAlong(width, SHEET_WIDTH * scale, x),
      y: offsetAlong(height, SHEET_HEIGHT * scale, y),
      scale,
    };
  });

  readonly canZoomIn = computed(() => this.placement.value.scale < LARGEST_BLOCK / TILE);
  readonly canZoomOut = computed(() => this.placement.value.scale > this.#allowed(0));

  /** A first room that is tall, as on a phone, is filled from top to bottom around this column. */
  setRoom(room: Room, column: number): void {
    const isFirst = !this.#hasRoom;
    this.#hasRoom = true;
    this.room.value = room;
    if (!isFirst || SHEET_HEIGHT * this.#allowed(0) >= SMALLEST_SHARE * room.height) return;

    const scale = this.#allowed((room.height - 2 * MARGIN) / SHEET_HEIGHT);
    this.#wanted.value = { x: room.width / 2 - (column + 0.5) * TILE * scale, y: 0, scale };
  }

  spotAt(point: Point): Spot {
    const { x, y, scale } = this.placement.value;
    const block = TILE * scale;
    return { column: Math.floor((point.x - x) / block), row: Math.floor((point.y - y) / block) };
  }

  /** Zooms by `factor`, and brings what was under `from` to `to`. */
  move(from: Point, to: Point, factor = 1): void {
    const before = this.placement.value;
    const scale = this.#allowed(before.scale * factor);
    const growth = scale / before.scale;
    this.#wanted.value = {
      x: to.x - (from.x - before.x) * growth,
      y: to.y - (from.y - before.y) * growth,
      scale: scale > this.#allowed(0) ? scale : 0,
    };
  }

  /** Zooms about a cell, or about the middle if that cell is out of sight. */
  zoom(factor: number, cell: number): void {
    const { width, height } = this.room.value;
    const { x, y } = this.#whereIs(cell);
    const isInSight = x > 0 && x < width && y > 0 && y < height;
    const middle = { x: width / 2, y: height / 2 };
    this.move(isInSight ? { x, y } : middle, middle, factor);
  }

  /** Pans just enough to show a cell and its neighbours. */
  reveal(cell: number): void {
    const { width, height } = this.room.value;
    const border = 1.5 * TILE * this.placement.value.scale;
    const at = this.#whereIs(cell);
    this.move(at, {
      x: clamp(at.x, border, width - border),
      y: clamp(at.y, border, height - border),
    });
  }

  #whereIs(cell: number): Point {
    const { x, y, scale } = this.placement.value;
    const centre = centreOf(cell);
    return { x: x + centre.x * scale, y: y + centre.y * scale };
  }

  #allowed(scale: number): number {
    const { width, height } = this.room.value;
    const whole = Math.min(
      (width - 2 * MARGIN) / SHEET_WIDTH,
      (height - 2 * MARGIN) / SHEET_HEIGHT,
    );
    return Math.max(Math.min(scale, LARGEST_BLOCK / TILE), whole);
  }
}
