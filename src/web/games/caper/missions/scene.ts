/** What the missions' program shows, and the flight that the game's own board plays back for it. */
import * as v from "valibot";
import { clamp } from "../../../../core/numbers.ts";
import { BLOCKS, CODES, type EventKind } from "../../../../games/caper/blocks.ts";
import { middleColumn, middleRow, type Place } from "../../../../games/caper/box.ts";
import type { Arrival, FlightEvent } from "../../../../games/caper/flight.ts";
import { CELL_COUNT, COLUMNS, nearestCell, ROWS } from "../../../../games/caper/level.ts";
import { BLOCK } from "../../../../games/caper/tuning.ts";

const LONGEST_PATH = 2000;
const HIGHEST_CODE = 99;
/** How far off the sheet a flight is followed, in blocks. */
const MARGIN = 6;

/** The sheet and its ring, row by row. */
export const RINGED_CELLS = Array.from({ length: (COLUMNS + 2) * (ROWS + 2) }, (_, index) => ({
  column: (index % (COLUMNS + 2)) - 1,
  row: Math.floor(index / (COLUMNS + 2)) - 1,
}));

function listOf<Item extends v.GenericSchema>(item: Item, longest: number) {
  const cutShort = (sent: unknown): unknown[] =>
    Array.isArray(sent) ? sent.slice(0, longest) : [];
  return v.pipe(v.optional(v.unknown(), null), v.transform(cutShort), v.array(item));
}

const wholeUpTo = (most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const count = v.fallback(wholeUpTo(999_999), 0);
const length = v.pipe(v.number(), v.finite());

/** `null` stands for anything that is no code. */
const codes = listOf(v.fallback(v.nullable(wholeUpTo(HIGHEST_CODE)), null), CELL_COUNT);
/** The Traço's feet in each tick, in blocks. */
const path = listOf(v.fallback(v.tuple([length, length]), [-MARGIN, -MARGIN]), LONGEST_PATH);

const SCENE = v.object({
  blocks: codes,
  blocksBefore: codes,
  path,
  ending: v.fallback(v.picklist(["rested", "escaped", "fell", "exploded", "lost"]), "lost"),
  leaps: count,
  gems: count,
  /** For each of `RINGED_CELLS`. */
  ring: listOf(
    v.fallback(v.picklist(["victory", "defeat", "sheet"]), "sheet"),
    RINGED_CELLS.length,
  ),
  /** The start of the leap being aimed. Only the answer to an aim has one. */
  preview: path,
  /** The cell that a failed case is about. */
  mark: v.fallback(v.nullable(v.object({ column: length, row: length })), null),
});

export type Scene = v.InferOutput<typeof SCENE>;

export function readScene(sent: unknown): Scene {
  return v.parse(SCENE, { ...Object(sent ?? {}) });
}

/** Whether the game's painters have a drawing for it. */
export function isKnown(code: number | null): code is number {
  return code !== null && code < BLOCKS.length;
}

function placeOf([x, y]: readonly [number, number]): Place {
  return {
    x: Math.round(clamp(x, -MARGIN, COLUMNS + MARGIN) * BLOCK),
    y: Math.round(clamp(y, -MARGIN, ROWS + MARGIN) * BLOCK),
  };
}

const REMOVALS: Readonly<Record<number, EventKind | undefined>> = {
  [CODES.rock]: "crumbled",
  [CODES.gem]: "collected",
  [CODES.key]: "unlocked",
  [CODES.door]: "opened",
};

/** A block goes when the Traço reaches it. One that it never reaches goes with the first that it does. */
function removalsIn(scene: Scene, visited: readonly number[]): FlightEvent[] {
  const removals = scene.blocksBefore.flatMap((code, cell) => {
    const kind = REMOVALS[code ?? CODES.empty];
    return kind && scene.blocks[cell] === CODES.empty ? [{ kind, cell }] : [];
  });
  const emptied = new Set(removals.map(({ cell }) => cell));
  const first = visited.findIndex((cell) => emptied.has(cell));
  return removals.map(({ kind, cell }) => {
    const tick = visited.includes(cell) ? visited.indexOf(cell) : Math.max(first, 0);
    return { kind, cell, tick };
  });
}

/** The program reports no events, so those that make sound and dust are worked out here. */
export function arrivalOf(scene: Scene): Arrival {
  const blocks = Array.from({ length: CELL_COUNT }, (_, cell) => {
    const code = scene.blocks[cell] ?? null;
    return isKnown(code) ? code : CODES.empty;
  });

  const places = scene.path.length > 0 ? scene.path.map(placeOf) : [placeOf([-MARGIN, -MARGIN])];
  // Nobody waits for the rest of a flight that never ends.
  const goneAt = places.findIndex(({ y }) => y === (ROWS + MARGIN) * BLOCK);
  const path = goneAt < 0 ? places : places.slice(0, goneAt + 1);
  const visited = path.map(({ x, y }) => nearestCell(middleColumn(x), middleRow(y)));
  const tick = path.length - 1;
  const place = path[tick];
  const ending = scene.ending === "lost" ? "rested" : scene.ending;

  const events = removalsIn(scene, visited).sort((one, other) => one.tick - other.tick);
  if (scene.leaps > 0) events.unshift({ kind: "leapt", tick: 0, cell: visited[0] });
  if (ending !== "rested") events.push({ kind: ending, tick, cell: visited[tick] });
  if (scene.ending === "rested") {
    const ground = nearestCell(middleColumn(place.x), middleRow(place.y) + 1);
    events.push({ kind: "landed", tick, cell: ground });
  }
  return { blocks, place, flight: { path, events, ending } };
}
