/** A named bot as it is stored, and the changes that it can go through. None of them drops code. */
import * as v from "valibot";
import { tidyName } from "../../../../../formats/names.ts";
import { type GameId, isGameId } from "../../../../../games/registry.ts";
import { differenceOf } from "../editor/difference.ts";

/** An edit that takes out this many characters at once is more than a correction. */
const LARGE_CUT = 40;
/** In a very short bot, so is one that takes out half of it, from this many characters on. */
const SMALLEST_CUT = 4;
const LAST_DATE = 8.64e15;

const name = v.pipe(v.string(), v.transform(tidyName));
/** In milliseconds since 1970. It is 0 where unknown, since release 1 kept no times. */
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE));

const versionSchema = v.object({ code: v.string(), time, hasRun: v.boolean() });
export type Version = v.InferOutput<typeof versionSchema>;

export const keptBotSchema = v.object({
  id: v.string(),
  game: v.custom<GameId>((id) => typeof id === "string" && isGameId(id)),
  name: v.pipe(name, v.nonEmpty()),
  /** It may be empty. */
  author: name,
  /** `null` stands for the example, so that it follows the language and each new release. */
  code: v.nullable(v.string()),
  changed: time,
  /** The latest first, and each code once. */
  versions: v.array(versionSchema),
  /** A deleted bot can be brought back, until it is deleted for good. */
  isDeleted: v.boolean(),
});
export type KeptBot = v.InferOutput<typeof keptBotSchema>;

function withVersions(bot: KeptBot, added: readonly Version[]): KeptBot {
  const byCode = new Map<string, Version>();
  for (const { code, time, hasRun } of [...bot.versions, ...added]) {
    const known = byCode.get(code) ?? { time, hasRun };
    byCode.set(code, { code, time: Math.max(time, known.time), hasRun: hasRun || known.hasRun });
  }
  return { ...bot, versions: [...byCode.values()].sort((one, other) => other.time - one.time) };
}

/** The bot's code as a version to keep, unless it is the example or blank. */
function presentVersion({ code, changed }: KeptBot): Version[] {
  return code?.trim() ? [{ code, time: changed, hasRun: false }] : [];
}

export function afterRun(bot: KeptBot, code: string, now: number): KeptBot {
  return withVersions(bot, [{ code, time: now, hasRun: true }]);
}

/** The code that was there joins the versions. */
export function replaceCode(bot: KeptBot, code: string | null, now: number): KeptBot {
  return { ...withVersions(bot, presentVersion(bot)), code, changed: now, isDeleted: false };
}

/** Whether going from one text to the other takes out much, as typing over all of it does. */
function cutsMuch(before: string, after: string): boolean {
  const { from, to } = differenceOf(before, after);
  const cut = to - from;
  return cut >= LARGE_CUT || (cut >= SMALLEST_CUT && cut >= before.length / 2);
}

/** An edit of `before`. If that is not what is stored, another tab wrote meanwhile. */
export function editCode(
  bot: KeptBot,
  before: string | null,
  code: string | null,
  now: number,
): KeptBot {
  const isSmall = bot.code === before && !cutsMuch(before ?? "", code ?? "");
  return isSmall ? { ...bot, code, changed: now, isDeleted: false } : replaceCode(bot, code, now);
}

/** One bot, here and in a backup. The one changed last leads, and the other's code is a version. */
export function mergeBots(here: KeptBot, brought: KeptBot): KeptBot {
  const [newer, older] = brought.changed > here.changed ? [brought, here] : [here, brought];
  const displaced = older.code === newer.code ? [] : presentVersion(older);
  const merged = withVersions(newer, [...displaced, ...older.versions]);
  return { ...merged, isDeleted: here.isDeleted && brought.isDeleted };
}
