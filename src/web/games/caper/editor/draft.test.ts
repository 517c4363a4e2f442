import "../../../kit/storage.testing.ts";
import { beforeEach, expect, test } from "vitest";
import { CODES } from "../../../../games/caper/blocks.ts";
import { formatMap } from "../../../../games/caper/map.ts";
import { writeEntry } from "../../../kit/storage.ts";
import { bestRuns, runs } from "../campaign/progress.ts";
import { myLevels } from "../myLevels.ts";
import { Draft } from "./draft.ts";
import { importFiles } from "./importFiles.ts";
import {
  deleteLevel,
  numberAsSeries,
  restorableLevels,
  saveLevel,
  swapMaps,
} from "./levelStore.ts";
import { BLANK_LEVEL, beginStroke, spotOf } from "./strokes.ts";

const withStone = (level, cell) => beginStroke(level, "brush", CODES.stone, spotOf(cell)).after;
const mapWith = (cell) => formatMap(withStone(BLANK_LEVEL, cell));
const paint = (draft, cell) => draft.change(draft.level.value, withStone(draft.level.value, cell));
const firstCells = (draft) => draft.level.value.blocks.slice(0, 3);
const stored = () => Object.fromEntries(myLevels.value.map(({ name, map }) => [name, map]));

/** Takes each level's name and the cell of its one stone. */
function importLevels(cells) {
  const entries = Object.entries(cells);
  return importFiles(entries.map(([name, cell]) => new File([mapWith(cell)], `${name}.map`)));
}

beforeEach(() => {
  localStorage.clear();
  myLevels.update(() => []);
});

test("a cleared sheet comes back after a reload, and what was undone stays undone", () => {
  const draft = new Draft();
  for (const cell of [0, 1, 2]) paint(draft, cell);
  draft.undo();
  draft.change(draft.level.value, BLANK_LEVEL);

  const reloaded = new Draft();
  expect(firstCells(reloaded)).toEqual([0, 0, 0]);
  reloaded.undo();
  expect(firstCells(reloaded)).toEqual([1, 1, 0]);
  reloaded.undo();
  expect(firstCells(reloaded)).toEqual([1, 0, 0]);
  reloaded.redo();
  expect(firstCells(reloaded)).toEqual([1, 1, 0]);
});

test("neither a stroke nor an undo erases another tab's edit", async () => {
  await importLevels({ Cave: 9 });
  const [one, other] = [new Draft(), new Draft()];
  paint(one, 0);
  paint(other, 1);
  one.undo();
  expect(firstCells(one)).toEqual([0, 1, 0]);

  // Another tab has saved, and this one has not heard of it yet.
  writeEntry("caper:levels", [{ ...one.entry.value, map: mapWith(0) }]);
  paint(one, 2);
  expect(firstCells(one)).toEqual([1, 0, 1]);
});

test("two tabs cannot leave the start inside a block", async () => {
  await importLevels({ Cave: 9 });
  const [one, other] = [new Draft(), new Draft()];
  const before = one.level.value;
  paint(other, 0);
  one.change(before, { ...before, start: spotOf(0) });
  expect([one.level.value.start, firstCells(one)]).toEqual([spotOf(0), [0, 0, 0]]);
});

test("a name deleted letter by letter stays as it was", async () => {
  await importLevels({ Cave: 0 });
  const draft = new Draft();
  for (const typed of ["Cav", "Ca", "C", ""]) draft.rename(typed, "Cave");
  expect(Object.keys(stored())).toEqual(["Cave"]);
});

test("numbering renames only new levels, and can be undone", async () => {
  await importLevels({ Old: 0 });
  const { levels, added } = await importLevels({ New: 1, Old: 0 });
  const before = stored();

  const undo = numberAsSeries(levels, added);
  expect(stored()).toEqual({ Old: mapWith(0), "Series 1": mapWith(1), "Series 2": mapWith(0) });
  undo();
  expect(stored()).toEqual(before);
});

test("a revised file takes its place in the series, and the old level is kept", async () => {
  await importLevels({ Cave1: 0, Cave2: 1 });
  const { clashes } = await importLevels({ Cave1: 0, Cave2: 2 });
  expect(stored()).toEqual({ Cave1: mapWith(0), Cave2: mapWith(2), "Cave2 (2)": mapWith(1) });

  swapMaps(clashes[0].original.id, clashes[0].copy.id);
  expect(stored().Cave2).toBe(mapWith(1));
  await importLevels({ Cave2: 2 });
  expect(stored()).toEqual({ Cave1: mapWith(0), Cave2: mapWith(2), "Cave2 (2)": mapWith(1) });
});

test("outside a series, a file with a taken name is reported and replaces nothing", async () => {
  await importLevels({ Cave: 0 });
  expect((await importLevels({ Cave: 1 })).clashes).toHaveLength(1);
  expect(stored()).toEqual({ Cave: mapWith(0), "Cave (2)": mapWith(1) });
});

test("a deleted series gets its run and record back, and a new one with its name does not", async () => {
  const { levels } = await importLevels({ Cave1: 0, Cave2: 1 });
  const run = { index: 1, lives: 3, points: 700, assisted: false };
  runs.update(() => ({ "own/cave": run }));
  bestRuns.update(() => ({ "own/cave": 1500 }));

  for (const level of levels) deleteLevel(level);
  for (const level of restorableLevels()) saveLevel(level);
  expect(Object.keys(stored())).toEqual(["Cave1", "Cave2"]);
  expect([runs.value, bestRuns.value]).toEqual([{ "own/cave": run }, { "own/cave": 1500 }]);

  for (const level of levels) deleteLevel(level);
  await importLevels({ Cave1: 2, Cave2: 3 });
  expect([runs.value, bestRuns.value]).toEqual([{}, {}]);
});
