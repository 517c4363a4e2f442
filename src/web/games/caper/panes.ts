/**
 * Where the sheet goes on the canvas. It is always shown whole. An upright phone has room left
 * below it, which becomes a close-up that follows the Traço.
 */
import { clamp } from "../../../core/numbers.ts";
import { type Point, SHEET_HEIGHT, SHEET_WIDTH, TILE } from "./paint/pen.ts";

/** In CSS pixels. */
const MARGIN = 1;
const GAP = 8;
const LOWEST_CLOSE_UP = 90;

const CLOSE_UP_ZOOM = 2;
/** The close-up looks this far above the Traço's feet, in points, as leaps go up. */
const HEADROOM = 0.8 * TILE;

/** A rectangle of the canvas, in CSS pixels. */
export interface Pane extends Point {
  readonly width: number;
  readonly height: number;
  /** CSS pixels to a point. */
  readonly scale: number;
}

export function layOutPanes(roomAcross: number, roomDown: number): Pane[] {
  const [across, down] = [roomAcross - 2 * MARGIN, roomDown - 2 * MARGIN];
  const scale = Math.min(across / SHEET_WIDTH, down / SHEET_HEIGHT);
  const [width, height] = [SHEET_WIDTH * scale, SHEET_HEIGHT * scale];
  const x = Math.round((roomAcross - width) / 2);

  const spare = Math.min(down - height - GAP, height);
  const hasCloseUp = spare >= LOWEST_CLOSE_UP && roomAcross < SHEET_WIDTH;
  const y = Math.round((roomDown - height - (hasCloseUp ? GAP + spare : 0)) / 2);

  const whole = { x, y, width, height, scale };
  if (!hasCloseUp) return [whole];
  return [whole, { x, y: y + height + GAP, width, height: spare, scale: scale * CLOSE_UP_ZOOM }];
}

/** The point of the sheet at a pane's top left, so that it shows `feet` and nothing off the sheet. */
export function cornerShown({ width, height, scale }: Pane, feet: Point): Point {
  const [across, down] = [width / scale, height / scale];
  return {
    x: clamp(feet.x - across / 2, 0, SHEET_WIDTH - across),
    y: clamp(feet.y - HEADROOM - down / 2, 0, SHEET_HEIGHT - down),
  };
}
