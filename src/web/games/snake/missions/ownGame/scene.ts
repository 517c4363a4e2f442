/** What the board shows of a Cobrinha that a pupil wrote, however broken it is. */
import * as v from "valibot";
import { DIRECTIONS, type Direction, OFFSETS } from "../../../../../core/grid.ts";
import type { SnakeSetup } from "../../../../../games/snake/board.ts";
import type { Place } from "../../../../kit/garden/layout.ts";

export const GARDEN: SnakeSetup = { width: 12, height: 8, mode: "walls" };
export const STEP_MS = 300;
export const MOST_PARTS = 1000;
const LONGEST_SIDE = 30;

/** `x` and `y` are a column and a row, from 0. */
export interface Part extends Place {
  readonly direction: Direction;
}

export interface Scene {
  readonly width: number;
  readonly height: number;
  /** Head first. They may be apart, on one cell, between cells or off the board. */
  readonly parts: readonly Part[];
  readonly apple: Place | null;
  readonly score: number;
  readonly over: boolean;
  readonly stepMs: number;
  /** In a failed case, where the parts belong. */
  readonly wanted?: readonly Part[];
}

/** A number, brought within its limits. */
function between(least: number, most: number, fallback: number): v.GenericSchema<unknown, number> {
  const clamp = (value: number): number => Math.round(Math.min(Math.max(value, least), most));
  return v.fallback(v.pipe(v.number(), v.transform(clamp)), fallback);
}

const COORDINATE = v.pipe(v.number(), v.finite());
const PLACE = { x: COORDINATE, y: COORDINATE };
const PART = v.object({ ...PLACE, direction: v.fallback(v.picklist(DIRECTIONS), "R") });

/** A part with no place is left out. */
function readParts(sent: unknown): Part[] {
  if (!Array.isArray(sent)) return [];
  return sent.slice(0, MOST_PARTS).flatMap((part) => {
    const read = v.safeParse(PART, part);
    return read.success ? [read.output] : [];
  });
}

const SCENE = v.object({
  width: between(2, LONGEST_SIDE, GARDEN.width),
  height: between(2, LONGEST_SIDE, GARDEN.height),
  parts: v.fallback(v.pipe(v.unknown(), v.transform(readParts)), []),
  apple: v.fallback(v.nullable(v.object(PLACE)), null),
  score: between(-99_999, 99_999, 0),
  over: v.fallback(v.boolean(), false),
  stepMs: between(60, 2000, STEP_MS),
});

export function readScene(sent: unknown): Scene {
  const read = v.safeParse(SCENE, sent);
  return read.success ? read.output : v.parse(SCENE, {});
}

export function placeAhead({ x, y, direction }: Part): Place {
  return { x: x + OFFSETS[direction].x, y: y + OFFSETS[direction].y };
}

export function isSamePlace(one: Place, other: Place): boolean {
  return one.x === other.x && one.y === other.y;
}

export function isOnBoard({ width, height }: Scene, { x, y }: Place): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

/** Whether the game's own painter can show it truly: each part on a cell, facing the one ahead. */
export function isWhole(scene: Scene): boolean {
  const { parts, width, height } = scene;
  const cells = new Set(parts.map(({ x, y }) => y * width + x));
  if (parts.length < 2 || cells.size < parts.length) return false;
  if (isSamePlace(placeAhead(parts[0]), parts[1])) return false;

  return parts.every((part, index) => {
    const isOnCell = isOnBoard(scene, part) && Number.isInteger(part.x) && Number.isInteger(part.y);
    const { x, y } = placeAhead(part);
    const faced = { x: (x + width) % width, y: (y + height) % height };
    return isOnCell && (index === 0 || isSamePlace(faced, parts[index - 1]));
  });
}
