/** Where the sheet goes on the canvas: whole, or large and following the Traço from side to side. */

import { clamp } from "../../../core/numbers.ts";
import type { Point } from "../../kit/input/pointer.ts";
import { SHEET_HEIGHT, SHEET_WIDTH, TILE } from "./paint/pen.ts";

/** In CSS pixels. It leaves room for the border. */
const MARGIN = 1;
/** In points. The large view shows no less of the sheet than this, which holds a whole leap. */
const NARROWEST_VIEW = 9 * TILE;
/** The Traço stays this far inside the view, however fast it flies. */
const ELBOW_ROOM = 0.75 * TILE;
/** The view looks ahead by up to this share of its width, once the aim is `FULL_LEAD_ANGLE` off. */
const LEAD = 0.3;
const FULL_LEAD_ANGLE = 35;

/** In seconds. A level is first shown whole, for this long or until the player aims. */
const OVERVIEW_FOR = 1.6;
/** In this time the camera goes about two thirds of the way that is left. */
const GLIDE = 0.2;

/** The size of the canvas, in CSS pixels. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

/** The rectangle of the canvas that shows the sheet, in CSS pixels. It always shows every row. */
export interface Pane extends Point, Room {
  /** CSS pixels to a point. */
  readonly scale: number;
  /** How much of the sheet is hidden on the left, in points. */
  readonly left: number;
}

/** What the camera is asked to show. Places are in points from the sheet's left edge. */
export interface Subject {
  readonly tracoAt: number;
  readonly inFlight: boolean;
  /** Of the leap being aimed, if there is one. */
  readonly angle: number | null;
  /** Places that must be in view beside the Traço. The camera draws back if they do not fit. */
  readonly alsoShow: readonly number[];
  readonly wantsWhole: boolean;
  /** The camera never glides: it cuts, and as seldom as it can. */
  readonly calm: boolean;
}

function wholeScale({ width, height }: Room): number {
  return Math.min((width - 2 * MARGIN) / SHEET_WIDTH, (height - 2 * MARGIN) / SHEET_HEIGHT);
}

export function largeScale({ width, height }: Room): number {
  return Math.min((width - 2 * MARGIN) / NARROWEST_VIEW, (height - 2 * MARGIN) / SHEET_HEIGHT);
}

function paneAround(centre: number, scale: number, room: Room): Pane {
  const width = Math.min(SHEET_WIDTH * scale, room.width - 2 * MARGIN);
  const height = SHEET_HEIGHT * scale;
  const across = width / scale;
  return {
    x: Math.round((room.width - width) / 2),
    y: Math.round((room.height - height) / 2),
    width,
    height,
    scale,
    left: Math.max(Math.min(centre - across / 2, SHEET_WIDTH - across), 0),
  };
}

export function wholePane(room: Room): Pane {
  return paneAround(SHEET_WIDTH / 2, wholeScale(room), room);
}

/** Goes `share` of the way, or all of it once no more than `nearEnough` is left. */
function glide(from: number, to: number, share: number, nearEnough: number): number {
  return Math.abs(to - from) <= nearEnough ? to : from + (to - from) * share;
}

export class FollowingCamera {
  moving = false;

  #overviewLeft = OVERVIEW_FOR;
  /** From 0, the whole sheet, to 1, the large view. */
  #zoom = 0;
  #centre: number | null = null;
  /** From -1, looking left, to 1. It lasts through the flight that was aimed. */
  #facing = 0;

  /** Lets time pass, and gives what to show now. */
  advance(seconds: number, room: Room, subject: Subject): Pane {
    const { tracoAt, inFlight, angle, calm } = subject;
    if (angle !== null) this.#facing = clamp(angle / FULL_LEAD_ANGLE, -1, 1);
    const hasBegun = inFlight || this.#facing !== 0 || subject.alsoShow.length > 0;
    this.#overviewLeft = hasBegun ? 0 : this.#overviewLeft - seconds;

    const across = (room.width - 2 * MARGIN) / largeScale(room);
    const reach = across / 2 - ELBOW_ROOM;
    const places = [tracoAt, ...subject.alsoShow];
    const [leftmost, rightmost] = [Math.max(...places) - reach, Math.min(...places) + reach];
    const isWhole = subject.wantsWhole || this.#overviewLeft > 0 || leftmost > rightmost;

    const lead = (calm ? Math.round(this.#facing) : this.#facing) * LEAD * across;
    const goal = isWhole ? tracoAt : clamp(tracoAt + lead, leftmost, rightmost);
    const goalZoom = isWhole ? 0 : 1;
    const from = this.#centre ?? goal;

    if (calm) {
      const canWait = inFlight && Math.abs(tracoAt - from) <= reach;
      this.#centre = canWait ? from : goal;
      this.#zoom = goalZoom;
    } else {
      const share = 1 - Math.exp(-seconds / GLIDE);
      this.#centre = clamp(glide(from, goal, share, 0.3), tracoAt - reach, tracoAt + reach);
      this.#zoom = glide(this.#zoom, goalZoom, share, 0.002);
    }
    this.moving = this.#overviewLeft > 0 || this.#zoom !== goalZoom || this.#centre !== goal;

    const scale = largeScale(room) * this.#zoom + wholeScale(room) * (1 - this.#zoom);
    return paneAround(this.#centre, scale, room);
  }
}
