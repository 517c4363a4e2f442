/** A leap written down tick by tick, for a screen to play back or to show beforehand. */
import type { Ending, EventKind } from "./blocks.ts";
import type { Place } from "./box.ts";
import type { Level } from "./level.ts";
import type { Leap } from "./notation.ts";
import { Physics } from "./physics.ts";
import { Sheet } from "./sheet.ts";

/** How much of a leap a player sees while aiming: enough to show its bend, not where it lands. */
export const PREVIEW_TICKS = 28;

export interface FlightEvent {
  readonly kind: EventKind;
  /** An index in the flight's `path`. */
  readonly tick: number;
  /** The block concerned, or else the sheet's cell nearest the Traço. */
  readonly cell: number;
}

export interface Flight {
  /** The Traço's place at take-off and after each tick. */
  readonly path: readonly Place[];
  readonly events: readonly FlightEvent[];
  readonly ending: Ending;
}

/** All that decides where a leap goes. A view is one. */
export interface Position {
  /** The block codes as they now stand, row by row. */
  readonly blocks: readonly number[];
  /** The middle of the Traço's feet, in 4096ths of a block from the top left. */
  readonly place: Place;
}

export interface Arrival extends Position {
  /** The latest leap, or the first fall. */
  readonly flight: Flight;
}

export function firstFall(level: Level): Arrival {
  return record(level.blocks, (physics) => physics.drop(level.start));
}

/** Changes nothing, so it serves a preview as well as a move. */
export function leapFrom({ blocks, place }: Position, leap: Leap): Arrival {
  return record(blocks, (physics) => physics.leap(place, leap));
}

function record(blocks: readonly number[], fly: (physics: Physics) => Ending): Arrival {
  const path: Place[] = [];
  const events: FlightEvent[] = [];
  const sheet = new Sheet(blocks);
  const physics = new Physics(sheet, {
    onPlace: (x, y) => path.push({ x, y }),
    onEvent: (kind, cell) => events.push({ kind, tick: path.length, cell }),
  });

  const ending = fly(physics);
  const place = { x: physics.x, y: physics.y };
  return { blocks: sheet.blocks(), place, flight: { path, events, ending } };
}
