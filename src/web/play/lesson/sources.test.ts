import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const FOLDER = "src/web/games";

test("every file that a lesson points to exists", () => {
  const sources = readdirSync(FOLDER, { recursive: true })
    .filter((path) => path.endsWith(".tsx"))
    .flatMap((path) => [...readFileSync(`${FOLDER}/${path}`, "utf8").matchAll(/ source="(.+?)"/g)])
    .map(([, source]) => source);

  expect(sources).toContain("games/snake/chain.ts");
  expect(sources.filter((source) => !existsSync(`src/${source}`))).toEqual([]);
});
