/** The levels that the player made or imported, and the rules for their names. */

import * as v from "valibot";
import { LONGEST_NAME, tidyName } from "../../../formats/names.ts";
import { formatMap, parseMap } from "../../../games/caper/map.ts";
import { findSeries, type Series, seriesKey } from "../../../games/caper/series.ts";
import { editorMessages } from "../../../messages/games/caper/editor.ts";
import { inLanguage } from "../../kit/settings.ts";
import { stored } from "../../kit/storage.ts";
import type { TitledMap } from "./levelLink.ts";

const myLevelSchema = v.object({
  id: v.string(),
  name: v.string(),
  map: v.pipe(
    v.string(),
    // An issue, unlike an error thrown, says which level is at fault.
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return formatMap(parseMap(dataset.value));
      } catch {
        addIssue();
        return NEVER;
      }
    }),
  ),
  /** When it last changed, in milliseconds since 1970. */
  changed: v.number(),
});
export type MyLevel = v.InferOutput<typeof myLevelSchema>;

export const myLevels = stored<readonly MyLevel[]>("caper:levels", v.array(myLevelSchema), []);

/** A level that differs from the one here with its id or name is added too, under a free name. */
export function mergeLevels(here: readonly MyLevel[], imported: readonly MyLevel[]): MyLevel[] {
  const levels = [...here];
  const hasId = (id: string): boolean => levels.some((level) => level.id === id);

  for (const level of imported) {
    const isKnown = levels.some((known) => isCopyOf(known, level));
    const id = hasId(level.id) ? `${level.id}~${level.changed}` : level.id;
    if (!isKnown && !hasId(id)) levels.push(withFreeName({ ...level, id }, levels));
  }
  return levels;
}

/** `Cave`, then `Cave (2)`: a bare number would make it part of a series. */
export function freeName(wanted: string, taken: readonly string[] = []): string {
  const base = tidyName(wanted) || inLanguage(editorMessages).untitled;
  let name = base;
  for (let count = 2; taken.includes(name); count++) {
    const suffix = ` (${count})`;
    const letters = [...base].slice(0, LONGEST_NAME - suffix.length);
    name = letters.join("").trimEnd() + suffix;
  }
  return name;
}

export function withFreeName(level: MyLevel, levels: readonly MyLevel[]): MyLevel {
  const taken = levels.filter(({ id }) => id !== level.id).map(({ name }) => name);
  return { ...level, name: freeName(level.name, taken) };
}

/** Whether a level has this map, and this name or the name with a `(2)` added. */
export function isCopyOf(level: MyLevel, { name, map }: TitledMap): boolean {
  const names = [level.name, level.name.replace(/ \(\d+\)$/, "")];
  return level.map === map && names.includes(freeName(name));
}

/** The series of two or more levels, by the id that their run and record are stored under. */
export function seriesAmong(levels: readonly MyLevel[]): Map<string, Series<MyLevel>> {
  const playable = findSeries(levels).filter((series) => series.levels.length > 1);
  return new Map(playable.map((series) => [`own/${seriesKey(series.stem)}`, series]));
}
