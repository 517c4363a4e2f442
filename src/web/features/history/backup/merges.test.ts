import { expect, test } from "vitest";
import { mergeLevels, mergeRecords } from "./merges.ts";

test("two versions of one level are both kept, and only once", () => {
  const here = [{ id: "a", name: "Cave", map: "new", changed: 9 }];
  const brought = [
    { id: "a", name: "Cave", map: "old", changed: 3 },
    { id: "b", name: "Cave", map: "new", changed: 1 },
    { id: "c", name: "Tower", map: "old", changed: 1 },
  ];
  const merged = mergeLevels(here, brought);
  expect(merged.map(({ id }) => id)).toEqual(["a", "a~3", "c"]);
  expect(mergeLevels(merged, brought)).toEqual(merged);
});

test("records take the better score, and tallies gain only the matches that are new", () => {
  const records = (best, wins) => ({
    battleship: { latest: "solo", categories: { solo: { best, wins, draws: 0, losses: 0 } } },
  });
  const win = { game: "battleship", category: "solo", result: "win", counts: true };
  const lower = () => "lower";

  const merged = mergeRecords(
    records(40, 5),
    records(31, 3),
    [win, win, { ...win, counts: false }],
    lower,
  );
  expect(merged).toEqual(records(31, 7));
  expect(mergeRecords(merged, records(31, 3), [], lower)).toEqual(merged);
  expect(mergeRecords({}, records(31, 3), [win], lower)).toEqual(records(31, 3));
});
