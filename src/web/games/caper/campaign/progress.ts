/** What the campaign remembers: where the player is, each series' run, and the stars won. */
import * as v from "valibot";
import { stored } from "../../../kit/storage.ts";
import { type Comparison, compareScore } from "../../../play/records.ts";
import {
  allLevels,
  allSeries,
  campaign,
  type ListedLevel,
  type ListedSeries,
} from "./catalogue.ts";
import { continued, LIVES, NEW_RUN, type Run, STARS, type Star } from "./scoring.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const runSchema = v.object({
  index: count,
  lives: v.pipe(count, v.maxValue(LIVES)),
  points: count,
  assisted: v.boolean(),
});
const courseSchema = v.object({ mode: v.picklist(["run", "practice"]), id: v.string() });

/** A run through the series with this id, or practice on the level with this id. */
export type Course = v.InferOutput<typeof courseSchema>;

const latestCourse = stored<Course | null>("caper:course", v.nullable(courseSchema), null);
export const runs = stored<Record<string, Run>>("caper:runs", v.record(v.string(), runSchema), {});
export const bestRuns = stored("caper:best-runs", v.record(v.string(), count), {});
export const stars = stored("caper:stars", v.record(v.string(), v.array(v.picklist(STARS))), {});

/** A level as it is being played: in a run through `series`, or else in practice. */
export interface Stage {
  readonly level: ListedLevel;
  readonly series: ListedSeries | null;
  /** Ignores any saved try at the level. */
  readonly afresh?: boolean;
}

/** A course whose level or series was deleted gives way to the campaign's first. */
export function currentStage(): Stage {
  const course = latestCourse.value;
  const level = course?.mode === "practice" && allLevels().find(({ id }) => id === course.id);
  if (level) return { level, series: null };

  const series = allSeries().find(({ id }) => id === course?.id) ?? campaign.value[0];
  return { level: series.levels[runIn(series).index], series };
}

export function chooseCourse(course: Course): void {
  latestCourse.update(() => course);
}

/** The run to play next: a finished one has begun again, and a lost one is continued. */
export function runIn(series: ListedSeries): Run {
  const run = runs.value[series.id];
  return run && run.index < series.levels.length ? continued(run) : NEW_RUN;
}

function saveRun(series: ListedSeries, run: Run): void {
  runs.update((all) => ({ ...all, [series.id]: run }));
}

export function startRunOver(series: ListedSeries): void {
  saveRun(series, NEW_RUN);
}

/** Gives `null` where the stage does not count: in practice, or if another tab moved the run on. */
export function changeRun({ level, series }: Stage, change: (run: Run) => Run): Run | null {
  if (!series) return null;
  const before = runIn(series);
  if (series.levels[before.index].id !== level.id) return null;

  const run = change(before);
  saveRun(series, run);
  return run;
}

export function bestRunIn(series: ListedSeries): number | null {
  return bestRuns.value[series.id] ?? null;
}

/** Files the points of a run that has reached the end of its series. */
export function recordRun(series: ListedSeries, { points, assisted }: Run): Comparison {
  const previousBest = bestRunIn(series);
  const verdict = assisted ? "assisted" : compareScore(points, previousBest, "higher");
  if (verdict === "record") bestRuns.update((all) => ({ ...all, [series.id]: points }));
  return { verdict, previousBest };
}

export function starsOf(level: ListedLevel): readonly Star[] {
  return stars.value[level.progressKey] ?? [];
}

/** Stars add up over tries, so each can be won in a way of its own. */
export function awardStars({ progressKey }: ListedLevel, earned: readonly Star[]): void {
  stars.update((all) => {
    const held = [...(all[progressKey] ?? []), ...earned];
    return { ...all, [progressKey]: STARS.filter((star) => held.includes(star)) };
  });
}
