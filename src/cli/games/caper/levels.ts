/** The Caper levels that come with the package. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { quote } from "../../../core/errors.ts";
import { formatMap, MAX_MAP_BYTES, parseMap } from "../../../games/caper/map.ts";
import type { CaperSetup } from "../../../games/caper/rules.ts";
import { campaignOf, seriesKey, splitName } from "../../../games/caper/series.ts";
import { namesOfLevel } from "../../../messages/games/caper/levelNames.ts";
import { caperTerminalMessages } from "../../../messages/games/caper/terminal.ts";
import { LANGUAGES } from "../../../messages/language.ts";
import { readFileWith } from "../../files.ts";
import { language } from "../../terminal.ts";
import { UserError } from "../../userError.ts";

export interface ShippedLevel extends CaperSetup {
  readonly name: string;
  readonly title: string;
  readonly path: string;
}

/** The build lies one folder deeper than the source. */
const FOLDERS = ["../../../../levels", "../../../../../levels"].map((path) =>
  fileURLToPath(new URL(path, import.meta.url)),
);

let known: readonly ShippedLevel[] | undefined;

function readLevels(): ShippedLevel[] {
  const folder = FOLDERS.find(existsSync) ?? FOLDERS[0];
  const levels = readdirSync(folder)
    .filter((file) => file.endsWith(".map"))
    .map((file) => {
      const path = join(folder, file);
      const name = basename(file, ".map");
      const { title } = namesOfLevel(name, language);
      return { name, title, path, map: formatMap(parseMap(readFileSync(path))) };
    });

  return campaignOf(levels).flatMap((series) => series.levels);
}

/** From the easiest. */
export function shippedLevels(): readonly ShippedLevel[] {
  known ??= readLevels();
  return known;
}

export function shippedLevelOf({ map }: CaperSetup): ShippedLevel | undefined {
  return shippedLevels().find((level) => level.map === map);
}

export function levelAfter(setup: CaperSetup): CaperSetup | undefined {
  const level = shippedLevelOf(setup);
  const next = level && shippedLevels()[shippedLevels().indexOf(level) + 1];
  return next && { map: next.map };
}

/** `Medio03`, `médio 3` and `medio3.map` are one level. */
function keyOf(name: string): string {
  const parts = splitName(name.replace(/\.map$/i, ""));
  return parts ? seriesKey(parts.stem) + parts.number : seriesKey(name);
}

/** All that a level is called, in any language. */
function aliasesOf(level: ShippedLevel): string[] {
  const shown = LANGUAGES.map((each) => namesOfLevel(level.name, each));
  return [level.name, ...shown.flatMap(({ numbered, name, title }) => [numbered, name, title])];
}

/** The path that `--map` means. A file of that name comes before a shipped level. */
export function locateLevel(given: string): string {
  if (existsSync(given)) return given;

  const level = shippedLevels().find((each) => aliasesOf(each).map(keyOf).includes(keyOf(given)));
  if (level) return level.path;
  if (/[./\\]/.test(given)) return given;
  throw new UserError(caperTerminalMessages[language].noSuchLevel(quote(given)));
}

export async function readLevel(pathOrName: string): Promise<string> {
  return formatMap(await readFileWith(locateLevel(pathOrName), MAX_MAP_BYTES, parseMap));
}
