import { expect, test } from "vitest";
import { sketch } from "../../../games/caper/levels.testing.ts";
import { formatMap } from "../../../games/caper/map.ts";
import { entries } from "../../kit/storage.testing.ts";
import { writeEntry } from "../../kit/storage.ts";

const { mergeLevels, myLevels } = await import("./myLevels.ts");

const map = formatMap(sketch(".T.", "111"));
const level = (id, changes) => ({ id, name: id, map, changed: 0, ...changes });
const copies = () => [...entries].filter(([key]) => key.startsWith("recreio:damaged:caper:levels"));

test("an unreadable level costs only itself, and is kept aside once", () => {
  const damaged = [level("b", { map: "scribbles" }), null, level("c", { name: 7 })];
  writeEntry("caper:levels", [level("a"), ...damaged, level("d")]);
  const before = entries.get("recreio:caper:levels");

  myLevels.update((levels) => levels);
  myLevels.update((levels) => [...levels, level("e")]);

  expect(myLevels.value.map(({ id }) => id)).toEqual(["a", "d", "e"]);
  expect(copies().map(([, text]) => text)).toEqual([before]);
});

test("two versions of one level are both kept, once, under different names", () => {
  const here = [{ id: "a", name: "Cave", map: "new", changed: 9 }];
  const brought = [
    { id: "a", name: "Cave", map: "old", changed: 3 },
    { id: "b", name: "Cave", map: "new", changed: 1 },
    { id: "c", name: "Tower", map: "old", changed: 1 },
  ];
  const merged = mergeLevels(here, brought);
  expect(merged.map(({ id }) => id)).toEqual(["a", "a~3", "c"]);
  expect(merged.map(({ name }) => name)).toEqual(["Cave", "Cave (2)", "Tower"]);
  expect(mergeLevels(merged, brought)).toEqual(merged);
});

test("a series from a backup brings its own record, and not that of a deleted namesake", async () => {
  const { backupParts } = await import("./backupParts.ts");
  const { bestRuns } = await import("./campaign/progress.ts");
  const { checkEntries } = await import("../../play/backupPart.ts");
  myLevels.update(() => []);
  bestRuns.update(() => ({ "own/cave": 900 }));

  const backup = {
    "caper:best-runs": { "own/cave": 300 },
    "caper:levels": [level("Cave 1"), level("Cave 2")],
  };
  for (const merge of checkEntries(backupParts, backup)) merge([]);
  expect(bestRuns.value).toEqual({ "own/cave": 300 });
});
