/** The levels in `levels/`. A new file there is a new level, with no change to any code. */
import files from "virtual:levels";
import { campaignOf, titleOfLevel, titleOfSeries } from "../../../games/caper/series.ts";
import { caperMessages } from "../../../messages/games/caper/play.ts";
import { inLanguage } from "../../kit/settings.ts";

export interface NamedLevel {
  /** Unique among shipped levels and the player's own. Progress is kept under it. */
  readonly id: string;
  readonly name: string;
  /** As `formatMap` writes it. */
  readonly map: string;
}

const levels = files.map(({ name, map }): NamedLevel => ({ id: name, name, map }));

export const shippedSeries = campaignOf(levels);

export function seriesTitle(stem: string): string {
  return titleOfSeries(stem, inLanguage(caperMessages).series);
}

export function shippedTitle(name: string): string {
  return titleOfLevel(name, inLanguage(caperMessages).series);
}
