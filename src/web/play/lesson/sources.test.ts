import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readLessonSources } from "../../../../scripts/lessonSources.ts";

const FOLDER = "src/web/games";

test("the build holds the text of every file that a lesson names", () => {
  const named = readdirSync(FOLDER, { recursive: true })
    .filter((path) => path.endsWith(".tsx"))
    .flatMap((path) => [...readFileSync(`${FOLDER}/${path}`, "utf8").matchAll(/ source="(.+?)"/g)])
    .map(([, source]) => source);
  const sources = readLessonSources();

  expect(named).toContain("games/snake/chain.ts");
  for (const path of named) expect(sources[path]).toBe(readFileSync(`src/${path}`, "utf8"));
});
