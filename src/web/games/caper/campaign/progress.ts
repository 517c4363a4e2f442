/** What the campaign stores: each series' run and record, and each level's stars. */

import * as v from "valibot";
import { caper } from "../../../../games/caper/game.ts";
import { removeEntry, stored } from "../../../kit/storage.ts";
import { readMatch } from "../../../play/matchSlot.ts";
import { type Comparison, compareScore } from "../../../play/records.ts";
import { savedMatchKey } from "../../../play/savedMatch.ts";
import type { ListedLevel, ListedSeries } from "./catalogue.ts";
import type { SeriesRun } from "./scoring.ts";
import { continued, isUnderWay, joinStars, LIVES, NEW_RUN } from "./scoring.ts";
import { type Star, stars } from "./stars.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const runSchema = v.object({
  index: count,
  lives: v.pipe(count, v.maxValue(LIVES)),
  points: count,
  assisted: v.boolean(),
});

export const runs = stored("caper:runs", v.record(v.string(), runSchema), {});
export const bestRuns = stored("caper:best-runs", v.record(v.string(), count), {});

/** Where the try in progress of a series' run is saved. */
export function slotOfRun(seriesId: string): string {
  return `${caper.id}/${seriesId}`;
}

/** The run to play next. A finished run starts again, and a lost one is continued. */
export function runIn(series: ListedSeries, all = runs.value): SeriesRun {
  const run = all[series.id];
  return run && isUnderWay(run) && run.index < series.levels.length ? continued(run) : NEW_RUN;
}

/** Changes nothing, and gives `null`, if another tab has taken the run to another level. */
export function changeRun(
  series: ListedSeries,
  level: ListedLevel,
  change: (run: SeriesRun) => SeriesRun,
): SeriesRun | null {
  let changed: SeriesRun | null = null;
  runs.update((all) => {
    const run = runIn(series, all);
    if (series.levels[run.index].id !== level.id) return all;
    changed = change(run);
    return { ...all, [series.id]: changed };
  });
  return changed;
}

export function dropRun(seriesId: string): void {
  runs.update(({ [seriesId]: _dropped, ...others }) => others);
  removeEntry(savedMatchKey(slotOfRun(seriesId)));
}

/** A run that starts does not go on with a try that had a hint, which would cost it the record. */
export function prepareRun(series: ListedSeries): void {
  const savedTry = readMatch(savedMatchKey(slotOfRun(series.id)), caper);
  if (!isUnderWay(runIn(series)) && savedTry?.meta.assisted) dropRun(series.id);
}

export function forgetSeries(seriesId: string): void {
  dropRun(seriesId);
  bestRuns.update(({ [seriesId]: _dropped, ...others }) => others);
}

/** Compares a run that has reached the end of its series with the record, and keeps the better. */
export function recordRun({ id }: ListedSeries, { points, assisted }: SeriesRun): Comparison {
  const previousBest = bestRuns.value[id] ?? null;
  const verdict = assisted ? "assisted" : compareScore(points, previousBest, "higher");
  if (verdict === "record") bestRuns.update((all) => ({ ...all, [id]: points }));
  return { verdict, previousBest };
}

export function starsOf(level: ListedLevel): readonly Star[] {
  return stars.value[level.progressKey] ?? [];
}

export function awardStars({ progressKey }: ListedLevel, earned: readonly Star[]): void {
  stars.update((all) => ({ ...all, [progressKey]: joinStars(all[progressKey] ?? [], earned) }));
}
