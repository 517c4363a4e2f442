/** The sheet and its flights in words, for screen readers. Columns and rows count from 1. */
import { BLOCK_NAMES } from "../../../games/caper/blocks.ts";
import { middleColumn, middleRow } from "../../../games/caper/box.ts";
import type { Arrival } from "../../../games/caper/flight.ts";
import { columnOf, nearestCell, rowOf } from "../../../games/caper/level.ts";
import { caperMessages } from "../../../messages/caper.ts";
import { inLanguage } from "../../kit/settings.ts";
import { exitsOf } from "./edges.ts";

function describePlace({ place }: Arrival): string {
  const cell = nearestCell(middleColumn(place.x), middleRow(place.y));
  return inLanguage(caperMessages).place(columnOf(cell) + 1, rowOf(cell) + 1);
}

export function describeSheet(view: Arrival): string {
  const text = inLanguage(caperMessages);
  const exits = exitsOf(view.blocks).map(({ edge, from, to }) => text.exitAt(edge, from + 1, to));
  return [text.sheet, describePlace(view), ...exits].join(" ");
}

/** For a flight that came to rest. The game's ending speaks for any other. */
export function describeFlight(view: Arrival): string {
  const text = inLanguage(caperMessages);
  const sentences = view.flight.events.map(({ kind, cell }) =>
    kind === "landed" ? text.landedOn[BLOCK_NAMES[view.blocks[cell]]] : text.events[kind],
  );
  return [...new Set(sentences), describePlace(view)].filter(Boolean).join(" ");
}
