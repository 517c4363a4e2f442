/** Changes to "My levels". Each is made to the latest stored list, so tabs keep each other's work. */

import * as v from "valibot";
import { withItem } from "../../../../core/lists.ts";
import { findSeries, type Series, seriesKey, splitName } from "../../../../games/caper/series.ts";
import { drawId } from "../../../../library.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { stored } from "../../../kit/storage.ts";
import { LONGEST_NAME, type TitledMap, tidyName } from "../levelLink.ts";
import { type MyLevel, myLevels } from "../myLevels.ts";

/** The id of the level that the editor opens with. */
export const lastOpened = stored("caper:editing", v.string(), "");

/** `Cave`, then `Cave (2)`: a bare number would make it part of a series. */
function freeName(wanted: string, taken: readonly string[]): string {
  const base = tidyName(wanted) || inLanguage(editorMessages).untitled;
  let name = base;
  for (let count = 2; taken.includes(name); count++) {
    const suffix = ` (${count})`;
    name =
      [...base]
        .slice(0, LONGEST_NAME - suffix.length)
        .join("")
        .trimEnd() + suffix;
  }
  return name;
}

function namedApart(level: MyLevel, levels: readonly MyLevel[]): MyLevel {
  const taken = levels.filter(({ id }) => id !== level.id).map(({ name }) => name);
  return { ...level, name: freeName(level.name, taken) };
}

/** A level that is not stored yet. */
export function newLevel({ name, map }: TitledMap): MyLevel {
  return namedApart({ id: `my-${drawId()}`, name, map, changed: Date.now() }, myLevels.value);
}

export function findLevel(id: string): MyLevel | undefined {
  return myLevels.value.find((level) => level.id === id);
}

/** Changes the stored level with this id, or else stores this one with the changes. */
export function saveLevel(level: MyLevel, changes: Partial<TitledMap> = {}): MyLevel {
  let saved = level;
  myLevels.update((levels) => {
    const index = levels.findIndex(({ id }) => id === level.id);
    saved = namedApart({ ...(levels[index] ?? level), ...changes, changed: Date.now() }, levels);
    return index < 0 ? [...levels, saved] : withItem(levels, index, saved);
  });
  return saved;
}

export function removeLevel(id: string): void {
  myLevels.update((levels) => levels.filter((level) => level.id !== id));
}

export interface Kept {
  /** One for each that was given, in order. */
  readonly levels: readonly MyLevel[];
  /** How many of them were not there before. */
  readonly added: number;
}

function isCopyOf(level: MyLevel, { name, map }: TitledMap): boolean {
  const wanted = freeName(name, []);
  return level.map === map && [level.name, level.name.replace(/ \(\d+\)$/, "")].includes(wanted);
}

/** Stores levels from outside. It replaces none, and adds none that is already there. */
export function keepLevels(incoming: readonly TitledMap[]): Kept {
  const levels: MyLevel[] = [];
  let added = 0;
  myLevels.update((before) => {
    const all = [...before];
    for (const titled of incoming) {
      const known = all.find((level) => isCopyOf(level, titled));
      const level = known ?? namedApart(newLevel(titled), all);
      if (!known) all.push(level);
      levels.push(level);
    }
    added = all.length - before.length;
    return all;
  });
  return { levels, added };
}

/** One level whose name happens to end in a number is no series with a gap. */
export function mySeries(): Series<MyLevel>[] {
  const keys = myLevels.value.map(({ name }) => seriesKey(splitName(name)?.stem ?? ""));
  return findSeries(myLevels.value).filter(
    ({ stem }) => keys.filter((key) => key === seriesKey(stem)).length > 1,
  );
}

/** Renames levels to `Series 1`, `Series 2`… */
export function numberAsSeries(levels: readonly MyLevel[]): void {
  const stems = findSeries(myLevels.value).map(({ stem }) => stem);
  const stem = freeName(inLanguage(editorMessages).seriesStem, stems);
  for (const [index, level] of [...new Set(levels)].entries()) {
    saveLevel(level, { name: `${stem} ${index + 1}` });
  }
}

/** `Cave 2` comes before `Cave 10`. */
export function byName(one: { name: string }, other: { name: string }): number {
  return one.name.localeCompare(other.name, undefined, { numeric: true });
}
