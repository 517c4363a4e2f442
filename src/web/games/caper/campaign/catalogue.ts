/** Every level that can be played, shipped or the player's own, grouped as the picker shows them. */

import files from "virtual:levels";
import { computed } from "@preact/signals";
import type { Day } from "../../../../core/daily.ts";
import { createRandom, randomBelow } from "../../../../core/random.ts";
import { BLOCK_NAMES, type BlockName } from "../../../../games/caper/blocks.ts";
import { PREVIEW_TICKS } from "../../../../games/caper/flight.ts";
import { parseMap } from "../../../../games/caper/map.ts";
import type { CaperSetup } from "../../../../games/caper/rules.ts";
import { campaignOf, seriesKey } from "../../../../games/caper/series.ts";
import { namesOfLevel, titleOfSeries } from "../../../../messages/games/caper/levelNames.ts";
import { caperMessages } from "../../../../messages/games/caper/play.ts";
import { joinParts } from "../../../../messages/games/gameTexts.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import type { Summary } from "../../../play/history/summary.ts";
import { type MyLevel, myLevels, seriesAmong } from "../myLevels.ts";
import { type Scenery, sceneryOf } from "../paint/scenery.ts";

export interface ListedLevel {
  /** Unique among shipped levels and the player's own. A shipped level's is its file's name. */
  readonly id: string;
  /** In full: a shipped level's has its series and number. */
  readonly title: string;
  /** For where the series is plain to see. */
  readonly name: string;
  readonly map: string;
  /** The player made or imported it. */
  readonly isOwn: boolean;
  /** What its stars and record are kept under. A level that is redrawn gets a new key. */
  readonly progressKey: string;
  /** How much of a leap is shown while aiming, in ticks. */
  readonly previewTicks: number;
  readonly scenery?: Scenery;
}

export interface ListedSeries {
  readonly id: string;
  readonly title: string;
  readonly levels: readonly ListedLevel[];
}

/** Stands for the id of any level that was played from a link or a replay, and not kept. */
const SHARED_ID = "shared";

const PREVIEWS = new Map([
  ["facil", 70],
  ["dificil", 13],
]);

function listOwn({ id, name, map }: Omit<MyLevel, "changed">): ListedLevel {
  const fingerprint = randomBelow(createRandom(0, map), 0x1_0000_0000).toString(36);
  const progressKey = `${id}/${fingerprint}`;
  return { id, title: name, name, map, isOwn: true, progressKey, previewTicks: PREVIEW_TICKS };
}

/** Computed, because titles follow the language. */
export const campaign = computed(() =>
  shippedSeries.map(({ stem, levels }): ListedSeries => {
    const previewTicks = PREVIEWS.get(seriesKey(stem)) ?? PREVIEW_TICKS;
    return {
      id: seriesKey(stem),
      title: titleOfSeries(stem, language.value),
      levels: levels.map(({ name, map }) => ({
        id: name,
        ...namesOfLevel(name, language.value),
        map,
        isOwn: false,
        progressKey: name,
        previewTicks,
        scenery: sceneryOf(seriesKey(stem), name),
      })),
    };
  }),
);

const ownSeries = computed(() =>
  [...seriesAmong(myLevels.value)].map(
    ([id, { stem, levels }]): ListedSeries => ({ id, title: stem, levels: levels.map(listOwn) }),
  ),
);

/** The player's levels that are in no series. */
export const looseLevels = computed(() => {
  const inSeries = new Set(ownSeries.value.flatMap(({ levels }) => levels.map(({ id }) => id)));
  return myLevels.value.filter(({ id }) => !inSeries.has(id)).map(listOwn);
});

export function allSeries(): ListedSeries[] {
  return [...campaign.value, ...ownSeries.value];
}

export function allLevels(): ListedLevel[] {
  return [...allSeries().flatMap(({ levels }) => levels), ...looseLevels.value];
}

/** The listed level with this map, or else a nameless one that stands for it. */
export function levelWithMap(map: string): ListedLevel {
  return (
    allLevels().find((known) => known.map === map) ?? listOwn({ id: SHARED_ID, name: "", map })
  );
}

/** From Monday: the series whose scenery and aiming preview a daily level borrows. */
const SERIES_OF_WEEKDAY = ["facil", "facil", "medio", "medio", "medio", "dificil", "dificil"];

export function levelOfDay(day: Day, map: string): ListedLevel {
  const series = SERIES_OF_WEEKDAY[day % SERIES_OF_WEEKDAY.length];
  return {
    ...listOwn({ id: SHARED_ID, name: "", map }),
    previewTicks: PREVIEWS.get(series) ?? PREVIEW_TICKS,
    scenery: sceneryOf(series, `day ${day}`),
  };
}

/** The name of the level of a match in the history. It may since have been redrawn or deleted. */
export function nameOfPastLevel({ map }: CaperSetup, { category, levelName }: Summary): string {
  const text = inLanguage(caperMessages).pastLevels;
  const levels = allLevels();
  const unchanged = levels.find(({ progressKey }) => progressKey === category);
  if (unchanged) return unchanged.title;

  const wasPlayedAs = (id: string): boolean =>
    listOwn({ id, name: "", map }).progressKey === category;
  const redrawn = levels.find(({ id }) => wasPlayedAs(id));
  if (redrawn) return joinParts(redrawn.title, text.redrawn);
  return joinParts(levelName ?? text.nameless, wasPlayedAs(SHARED_ID) ? text.shared : text.deleted);
}

/** The kinds of block that a campaign level is the first to have. */
export function blocksNewIn(levelMap: string): BlockName[] {
  const met = new Set<number>();
  for (const { map } of shippedSeries.flatMap(({ levels }) => levels)) {
    const codes = new Set(parseMap(map).blocks);
    if (map === levelMap) return BLOCK_NAMES.filter((_, code) => codes.has(code) && !met.has(code));
    for (const code of codes) met.add(code);
  }
  return [];
}

// The levels in `levels/`. A new file there is a new level, with no change to any code.

const shippedSeries = campaignOf(files);
