/** Changes to "My levels". Each is made to the latest stored list, so tabs keep each other's work. */

import * as v from "valibot";
import { withItem } from "../../../../core/lists.ts";
import { findSeries } from "../../../../games/caper/series.ts";
import { drawId } from "../../../../library.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { stored } from "../../../kit/storage.ts";
import { forgetSeries } from "../campaign/progress.ts";
import type { TitledMap } from "../levelLink.ts";
import type { MyLevel } from "../myLevels.ts";
import { freeName, isCopyOf, myLevels, seriesAmong, withFreeName } from "../myLevels.ts";

const DELETED_KEPT_MS = 24 * 60 * 60 * 1000;

/** The id of the level that the editor opens with. */
export const lastOpened = stored("caper:editing", v.string(), "");
/** Here `changed` is when the level was deleted. */
const deletedLevels = stored("caper:deleted", myLevels.schema, []);
/** For each series that has ceased to exist, the ids that its levels had. */
const formerSeries = stored("caper:former-series", v.record(v.string(), v.array(v.string())), {});

/** A series that appears keeps the run and record under its name only if it has an old level. */
export function changeLevels(change: (levels: readonly MyLevel[]) => readonly MyLevel[]): void {
  myLevels.update((levels) => {
    const changed = change(levels);
    const [before, after] = [seriesAmong(levels), seriesAmong(changed)];

    for (const [id, series] of before) {
      const ids = series.levels.map((level) => level.id);
      if (!after.has(id)) formerSeries.update((all) => ({ ...all, [id]: ids }));
    }
    for (const [id, series] of after) {
      const isBack = series.levels.some((level) => formerSeries.value[id]?.includes(level.id));
      if (!before.has(id) && !isBack) forgetSeries(id);
    }
    return changed;
  });
}

/** A level that is not stored yet. */
export function newLevel({ name, map }: TitledMap, others = myLevels.value): MyLevel {
  return withFreeName({ id: `my-${drawId()}`, name, map, changed: Date.now() }, others);
}

export function findLevel(id: string): MyLevel | undefined {
  return myLevels.value.find((level) => level.id === id);
}

/** Changes the stored level with this id, or else stores this one with the change. */
export function saveLevel(
  level: MyLevel,
  change?: (latest: MyLevel) => Partial<TitledMap>,
): MyLevel {
  let saved = level;
  changeLevels((levels) => {
    const index = levels.findIndex(({ id }) => id === level.id);
    const latest = levels[index] ?? level;
    saved = withFreeName({ ...latest, ...change?.(latest), changed: Date.now() }, levels);
    return index < 0 ? [...levels, saved] : withItem(levels, index, saved);
  });
  return saved;
}

export function deleteLevel(level: MyLevel): void {
  changeLevels((levels) => levels.filter(({ id }) => id !== level.id));
  deletedLevels.update((all) => [...restorableLevels(all), { ...level, changed: Date.now() }]);
}

/** The levels deleted in the last day. `saveLevel` brings one back. */
export function restorableLevels(deleted = deletedLevels.value): MyLevel[] {
  return deleted.filter(({ id, changed }) => {
    const isLatest = !deleted.some((other) => other.id === id && other.changed > changed);
    return isLatest && !findLevel(id) && Date.now() - changed < DELETED_KEPT_MS;
  });
}

export interface AddedLevels {
  /** One for each that was given, in order. */
  readonly levels: readonly MyLevel[];
  /** The ids of those that were not there before. */
  readonly added: readonly string[];
}

/** Stores levels from outside. It replaces none, and adds none that is already there. */
export function addLevels(incoming: readonly TitledMap[]): AddedLevels {
  const levels: MyLevel[] = [];
  let added: string[] = [];
  changeLevels((before) => {
    const all = [...before];
    for (const titled of incoming) {
      const level = all.find((known) => isCopyOf(known, titled)) ?? newLevel(titled, all);
      if (!all.includes(level)) all.push(level);
      levels.push(level);
    }
    added = all.slice(before.length).map(({ id }) => id);
    return all;
  });
  return { levels, added };
}

export function swapMaps(oneId: string, otherId: string): void {
  const [one, other] = [findLevel(oneId), findLevel(otherId)];
  if (!one || !other) return;
  saveLevel(one, () => ({ map: other.map }));
  saveLevel(other, () => ({ map: one.map }));
}

/**
 * Makes `Series 1`, `Series 2`… of these levels, and gives a function that undoes it. Only those
 * just `added` are renamed: any other level keeps its name, and the series gets a copy of it.
 */
export function numberAsSeries(levels: readonly MyLevel[], added: readonly string[]): () => void {
  const stems = findSeries(myLevels.value).map(({ stem }) => stem);
  const stem = freeName(inLanguage(editorMessages).seriesStem, stems);

  const undoSteps = [...new Set(levels)].map((level, index) => {
    const name = `${stem} ${index + 1}`;
    if (added.includes(level.id)) {
      saveLevel(level, () => ({ name }));
      return () => saveLevel(level, () => ({ name: level.name }));
    }
    const copy = saveLevel(newLevel({ name, map: level.map }));
    const isUneditedCopy = ({ id, map }: MyLevel): boolean => id === copy.id && map === copy.map;
    return () => changeLevels((all) => all.filter((other) => !isUneditedCopy(other)));
  });
  return () => {
    for (const undo of undoSteps) undo();
  };
}

/** `Cave 2` comes before `Cave 10`. */
export function byName(one: { name: string }, other: { name: string }): number {
  return one.name.localeCompare(other.name, undefined, { numeric: true });
}
