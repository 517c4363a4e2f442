/** The sheet in words, for screen readers. Columns and rows count from 1. */

import { exitsOf } from "../../../games/caper/edges.ts";
import type { Arrival } from "../../../games/caper/flight.ts";
import { describePlace } from "../../../messages/games/caper/flights.ts";
import { caperMessages } from "../../../messages/games/caper/play.ts";
import { inLanguage, language } from "../../kit/settings.ts";

export function describeSheet(view: Arrival): string {
  const text = inLanguage(caperMessages);
  const exits = exitsOf(view.blocks).map(({ edge, from, to }) => text.exitAt(edge, from + 1, to));
  return [text.sheet, describePlace(view, language.value), ...exits].join(" ");
}
