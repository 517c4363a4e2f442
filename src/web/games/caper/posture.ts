/** The Traço's posture: it crouches, stretches, wobbles, and looks where it is going. */

import { clamp } from "../../../core/numbers.ts";
import { BLOCK_NAMES, type BlockName } from "../../../games/caper/blocks.ts";
import { bottomRow, columnUnderfoot, isGlueBeside, NO_COLUMN } from "../../../games/caper/box.ts";
import type { Position } from "../../../games/caper/flight.ts";
import { cellAt } from "../../../games/caper/level.ts";
import { Sheet } from "../../../games/caper/sheet.ts";
import { FULL_POWER, HALF_WIDTH } from "../../../games/caper/tuning.ts";
import type { Point } from "../../kit/input/pointer.ts";
import type { Aim } from "./aim.ts";
import { pointOf } from "./paint/pen.ts";

const DEEPEST_CROUCH = 0.42;
const LONGEST_STRETCH = 0.4;
/** In points a tick. */
const SPEED_OF_LONGEST_STRETCH = 9;
const LEAN = 5;
/** The distance left to a new posture shrinks by the factor `exp(-rate * seconds)`. */
const POSTURE_CHANGE_RATE = 22;
const CLOSE_ENOUGH = 0.01;

export interface Posture {
  /** 1 is upright; less is a crouch and more a stretch. */
  readonly stretch: number;
  /** How far the head is to the right of the feet, in points. */
  readonly lean: number;
  /** Clockwise about its middle, in radians. */
  readonly tilt: number;
  /** Where it looks, at most 1 long. */
  readonly gazeX: number;
  readonly gazeY: number;
}

export const UPRIGHT: Posture = { stretch: 1, lean: 0, tilt: 0, gazeX: 0, gazeY: 0 };
const PARTS = Object.keys(UPRIGHT) as (keyof Posture)[];

export function aiming({ angle, power }: Aim): Posture {
  const radians = (angle * Math.PI) / 180;
  const effort = (power ?? 0) / FULL_POWER;
  return {
    stretch: 1 - DEEPEST_CROUCH * effort,
    lean: Math.sin(radians) * LEAN * (1 + effort / 2),
    tilt: 0,
    gazeX: Math.sin(radians),
    gazeY: -Math.cos(radians),
  };
}

/** It rises head first and comes down feet first. */
export function flying({ x, y }: Point): Posture {
  const speed = Math.hypot(x, y) || 1;
  return {
    stretch: 1 + LONGEST_STRETCH * Math.min(Math.abs(y) / SPEED_OF_LONGEST_STRETCH, 1),
    lean: (x / speed) * LEAN * 0.6,
    tilt: Math.atan2(x, Math.abs(y) + 2) * clamp(-y / 3, -0.5, 1),
    gazeX: x / speed,
    gazeY: y / speed,
  };
}

/** On ice its feet run ahead of it. */
export function skating({ x }: Point): Posture {
  const way = Math.sign(x);
  return { stretch: 0.88, lean: -way * LEAN, tilt: -way * 0.25, gazeX: way, gazeY: 0.4 };
}

/** Gives `goal` itself once it is near enough, which is how a caller knows that it has settled. */
export function approach(from: Posture, goal: Posture, seconds: number): Posture {
  if (PARTS.every((part) => Math.abs(goal[part] - from[part]) < CLOSE_ENOUGH)) return goal;

  const left = Math.exp(-POSTURE_CHANGE_RATE * seconds);
  const next = { ...goal };
  for (const part of PARTS) next[part] += (from[part] - goal[part]) * left;
  return next;
}

export const WOBBLE_SECONDS = 0.7;

/** Swings from 1 to below 0 and back, dying out within `WOBBLE_SECONDS`. */
export function wobble(age: number): number {
  return age < WOBBLE_SECONDS ? Math.exp(-7 * age) * Math.cos(24 * age) : 0;
}

// What holds the Traço where it stands.

/** In radians. On glue it hangs by its feet, with its head away from the wall. */
const TILT_ON_GLUE = 0.4;

export interface Footing {
  readonly ground: { readonly cell: number; readonly name: BlockName } | null;
  /** The point of the wall that it clings to. */
  readonly glue: Point | null;
  readonly tilt: number;
}

export function footingOf({ blocks, place: { x, y } }: Position): Footing {
  const sheet = new Sheet(blocks);
  const column = columnUnderfoot(sheet, x, y);
  if (column !== NO_COLUMN) {
    const cell = cellAt(column, bottomRow(y) + 1);
    return { ground: { cell, name: BLOCK_NAMES[blocks[cell]] }, glue: null, tilt: 0 };
  }

  const side = ([-1, 1] as const).find((way) => isGlueBeside(sheet, x, y, way));
  if (!side) return { ground: null, glue: null, tilt: 0 };
  const glue = pointOf({ x: x + side * HALF_WIDTH, y });
  return { ground: null, glue, tilt: -side * TILT_ON_GLUE };
}
