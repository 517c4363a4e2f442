/** Where the Traço is, and how it got there. Columns and rows count from 1. */
import { BLOCK_NAMES } from "../../../games/caper/blocks.ts";
import { middleColumn, middleRow } from "../../../games/caper/box.ts";
import type { Arrival } from "../../../games/caper/flight.ts";
import { columnOf, nearestCell, rowOf } from "../../../games/caper/level.ts";
import type { Language } from "../../language.ts";
import { caperMessages } from "./play.ts";

export function describePlace({ place }: Arrival, language: Language): string {
  const cell = nearestCell(middleColumn(place.x), middleRow(place.y));
  return caperMessages[language].place(columnOf(cell) + 1, rowOf(cell) + 1);
}

/** For a flight that came to rest. The game's ending speaks for any other. */
export function describeFlight(view: Arrival, language: Language): string {
  const text = caperMessages[language];
  const sentences = view.flight.events.map(({ kind, cell }) =>
    kind === "landed" ? text.landedOn[BLOCK_NAMES[view.blocks[cell]]] : text.events[kind],
  );
  return [...new Set(sentences), describePlace(view, language)].filter(Boolean).join(" ");
}
