/** Gives the lessons the text of the files that they name, as it is when the site is built. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const MODULE = "virtual:lesson-sources";
const SOURCE_FOLDER = fileURLToPath(new URL("../src", import.meta.url));
const GAMES_FOLDER = join(SOURCE_FOLDER, "web/games");
const LESSON_FILE = /[\\/]lesson[\\/].*\.tsx$/;
/** A path from `src/`, in quotes. An import starts with a dot, so it does not match. */
const NAMED_FILE = /"((?:web\/)?games\/[\w/-]+\.ts)"/g;

/** By path from `src/`. It throws if a lesson names a file that is not there. */
export function readLessonSources(): Record<string, string> {
  const paths = readdirSync(GAMES_FOLDER, { recursive: true, encoding: "utf8" })
    .filter((path) => LESSON_FILE.test(path))
    .sort()
    .flatMap((path) => [...readFileSync(join(GAMES_FOLDER, path), "utf8").matchAll(NAMED_FILE)])
    .map(([, path]) => path);
  return Object.fromEntries(
    paths.map((path) => [path, readFileSync(join(SOURCE_FOLDER, path), "utf8")]),
  );
}

export const lessonSources: Plugin = {
  name: "lesson-sources",
  resolveId: (id) => (id === MODULE ? `\0${id}` : null),
  load: (id) =>
    id === `\0${MODULE}` ? `export default ${JSON.stringify(readLessonSources())}` : null,
};
