/**
 * Which files of a class's folder are bots, and whose they are, for the page and the terminal alike.
 * A path has `/` between its parts, and a zip on the way counts as a folder.
 */
import { LONGEST_NAME, tidyName } from "../formats/names.ts";

/** What systems and tools leave behind: hidden files, a Mac's copies, Word's locks and packages. */
const CLUTTER = /^(\.(?!\.?$)|~\$|__MACOSX$|__pycache__$|node_modules$|Thumbs\.db$|desktop\.ini$)/i;
/** Notepad adds `.txt` to a name. */
const SCRIPT = /\.[cm]?[jt]s(\.txt)?$/i;
const PYTHON = /\.py(\.txt)?$/i;
const SCRIPT_OF_A_TOOL = /\.(d|test|spec|config)\.[cm]?[jt]s$/i;
/** Endings, and the ` (1)` of a second download. */
const ENDING = /( ?\(\d+\))?(\.([cm]?[jt]s|py|txt|html?|zip))+$/i;

/** Moodle's `Ana Lima_123_assignsubmission_file_`, and Canvas's `limaana_123_456_`. */
const PUPIL_PREFIX = /^(.+?)(?:_\d+_assignsubmission_[a-z]+_?|(?:_late)?_\d{3,}_\d{3,}_)/i;
/** Blackboard's `Task_ana_attempt_2025-03-10-09-41-07_`. */
const ATTEMPT_PREFIX = /^[^_]*_(.+?)_(?:attempt|tentativa)_\d{4}(?:-\d\d){5}_?/i;
/** Microsoft Teams keeps each hand-in in `Ana Lima/Task/Version 1/`. */
const VERSION = /^(version|versão) \d+$/i;
/** A folder that is named after no pupil. */
const PLAIN_FOLDER = /(^|\/)(src|dist|bots?|rob[oô]s?)\/$/i;
/** A name that tells nobody apart. */
const PLAIN_NAME = /^((meu|my)[ _-]?)?(bot|rob[oô]t?|index|main|script|c[oó]digo|code)[ _-]?\d*$/i;

export function isClutter(path: string): boolean {
  return path.split("/").some((part) => CLUTTER.test(part));
}

/** `null` for a stray file. */
export function botLanguageOf(path: string): "script" | "python" | null {
  if (isClutter(path) || SCRIPT_OF_A_TOOL.test(path)) return null;
  if (SCRIPT.test(path)) return "script";
  return PYTHON.test(path) ? "python" : null;
}

/** Google's `Ana Lima - bot.js` and `bot - Ana Lima.js` both give `Ana Lima`. */
function stemOf(part: string): string {
  const stem = part.replace(PUPIL_PREFIX, "").replace(ATTEMPT_PREFIX, "").replace(ENDING, "");
  const telling = stem.split(" - ").filter((words) => !PLAIN_NAME.test(words));
  return telling.join(" - ") || stem;
}

/** The pupil whom a school platform has named in the path, if any. */
function pupilIn(path: string): { folder: string; name: string } | null {
  for (const part of path.split("/")) {
    const found = PUPIL_PREFIX.exec(part) ?? ATTEMPT_PREFIX.exec(part);
    if (found) return { folder: found[0], name: found[1] };
  }
  return null;
}

/** `a/b/c.js` is in `a/` and in `a/b/`. */
function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}

function lastPartOf(path: string): string {
  return path.split("/").filter(Boolean).at(-1) ?? "";
}

/** `Ana Lima/Task/Version 2/` gives `Ana Lima: Version 2`. */
function nameOfVersion(folder: string): string {
  const parts = folder.split("/").filter(Boolean);
  return [parts.at(-3), parts.at(-1)].filter(Boolean).join(": ");
}

/**
 * A name for each of these bot files. It is the pupil's, where a prefix or a folder of their own
 * gives one, and otherwise the file's. Two may be equal: see `freeName`.
 */
export function nameBotFiles(givenPaths: readonly string[]): string[] {
  const paths = givenPaths.map((path) => path.normalize());
  const counts = new Map<string, number>();
  for (const path of paths) {
    const pupil = pupilIn(path);
    for (const folder of pupil ? [pupil.folder, ...foldersOf(path)] : foldersOf(path)) {
      counts.set(folder, (counts.get(folder) ?? 0) + 1);
    }
  }

  function nameOf(path: string): string {
    const stem = stemOf(lastPartOf(path));
    const pupil = pupilIn(path);
    if (pupil) return counts.get(pupil.folder) === 1 ? pupil.name : `${pupil.name}: ${stem}`;

    // A folder that holds every bot says nothing of any one.
    const folders = foldersOf(path).filter((folder) => !PLAIN_FOLDER.test(folder));
    const telling = folders.filter((folder) => counts.get(folder) !== paths.length);
    const own = telling.find((folder) => counts.get(folder) === 1);
    if (own && VERSION.test(lastPartOf(own))) return nameOfVersion(own);
    if (own) return stemOf(lastPartOf(own));

    const shared = telling.at(-1);
    if (shared) return `${stemOf(lastPartOf(shared))}: ${stem}`;
    const isAlone = paths.length === 1 && folders.length > 0;
    return isAlone && PLAIN_NAME.test(stem)
      ? stemOf(lastPartOf(folders[folders.length - 1]))
      : stem;
  }

  return paths.map((path) => tidyName(nameOf(path)) || "bot");
}

/** A bot that is still called `Bot 1` goes by its author's name. */
export function nameOfSignedBot(name: string, author: string): string {
  return author && PLAIN_NAME.test(name) ? author : name;
}

/** With a number after it, if one of `taken` is the same but for capitals. */
export function freeName(name: string, taken: readonly string[]): string {
  const used = new Set(taken.map((each) => each.toLowerCase()));
  let free = name;
  for (let number = 2; used.has(free.toLowerCase()); number++) {
    const ending = ` (${number})`;
    free = [...name].slice(0, LONGEST_NAME - ending.length).join("") + ending;
  }
  return free;
}

const PATH_ORDER = new Intl.Collator("pt-BR", { numeric: true });

/** The order in which files enter, whatever order a system lists them in. Results depend on it. */
export function comparePaths(one: string, other: string): number {
  return PATH_ORDER.compare(one, other) || (one < other ? -1 : 1);
}
