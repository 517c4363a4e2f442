import * as v from "valibot";
import type { SeatView } from "../../core/game.ts";
import { COUNT, checkField, readFields } from "../../core/views.ts";
import { BLOCKS, type EventKind } from "./blocks.ts";
import type { Place } from "./box.ts";
import { CELL_COUNT, COLUMNS, ROWS } from "./level.ts";
import type { CaperSetup, CaperState } from "./rules.ts";
import { BLOCK, HALF_WIDTH, HEIGHT } from "./tuning.ts";

const COORDINATE = v.custom<number>(Number.isInteger);
const PLACE = v.object({ x: COORDINATE, y: COORDINATE });
const EVENT_KIND = v.custom<EventKind>((kind) => typeof kind === "string");

const FIELDS = v.object({
  leaps: COUNT,
  blocks: v.array(COUNT),
  place: PLACE,
  flight: v.object({
    path: v.array(PLACE),
    events: v.array(v.object({ kind: EVENT_KIND, tick: COUNT, cell: COORDINATE })),
    ending: v.picklist(["rested", "escaped", "fell", "exploded"]),
  }),
});

/** The view hides nothing. */
export function imagine(view: SeatView<CaperSetup>): CaperState {
  const { setup, outcome } = view;
  const { leaps, blocks, place, flight } = readFields(FIELDS, view);
  checkField("blocks", blocks.length === CELL_COUNT && blocks.every((code) => BLOCKS[code]));
  checkField("place", outcome !== null || touchesTheSheet(place));
  return { blocks, place, flight, setup, leaps, outcome };
}

function touchesTheSheet({ x, y }: Place): boolean {
  const across = x + HALF_WIDTH >= 0 && x - HALF_WIDTH <= COLUMNS * BLOCK;
  return across && y >= 0 && y - HEIGHT <= ROWS * BLOCK;
}
