import { basename } from "node:path";
import { expect, test } from "vitest";
import { namesOfLevel } from "../../../messages/games/caper/levelNames.ts";
import { LANGUAGES } from "../../../messages/language.ts";
import { locateLevel, shippedLevels } from "./levels.ts";

test.each(LANGUAGES)("in %s, each shipped level has a name that finds it", (language) => {
  expect(shippedLevels()).not.toEqual([]);
  for (const level of shippedLevels()) {
    const { name, numbered } = namesOfLevel(level.name, language);
    expect(name).not.toBe(numbered);
    expect(locateLevel(name)).toBe(level.path);
  }
});

test.each(["Medio05", "médio 5", "Medium 5", "poco", "WELL"])("%s is one level", (given) => {
  expect(basename(locateLevel(given))).toBe("Medio05.map");
});
