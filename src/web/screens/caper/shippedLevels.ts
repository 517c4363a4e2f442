/** The levels in `levels/`. A new file there is a new level, with no change to any code. */
import files from "virtual:levels";
import { findSeries, type Series, seriesKey, splitName } from "../../../games/caper/series.ts";
import { caperMessages } from "../../../messages/caper.ts";
import { inLanguage } from "../../kit/settings.ts";

export interface NamedLevel {
  /** Unique among shipped levels and the player's own. Progress is kept under it. */
  readonly id: string;
  readonly name: string;
  /** As `formatMap` writes it. */
  readonly map: string;
}

/** Other series come after these. */
const ORDER = ["facil", "medio", "dificil"];

const levels = files.map(({ name, map }): NamedLevel => ({ id: name, name, map }));

function rank({ stem }: Series<NamedLevel>): number {
  const place = ORDER.indexOf(seriesKey(stem));
  return place < 0 ? ORDER.length : place;
}

export const shippedSeries = findSeries(levels)
  .filter((series) => series.levels.length > 0)
  .sort((one, other) => rank(one) - rank(other));

export function seriesTitle(stem: string): string {
  return inLanguage(caperMessages).series.get(seriesKey(stem)) ?? stem;
}

/** `Medio03` is shown as "Médio 3". */
export function shippedTitle(name: string): string {
  const parts = splitName(name);
  return parts ? `${seriesTitle(parts.stem)} ${parts.number}` : name;
}
