import { expect, test } from "vitest";
import "../../../kit/storage.testing.ts";
import { mergeRecords } from "./mergeRecords.ts";

test("records take the better score, and tallies gain only the matches that are new", () => {
  const records = (best, wins) => ({
    battleship: { latest: "solo", categories: { solo: { best, wins, draws: 0, losses: 0 } } },
  });
  const win = { game: "battleship", category: "solo", result: "win", counts: true };

  const merged = mergeRecords(records(40, 5), records(31, 3), [
    win,
    win,
    { ...win, counts: false },
  ]);
  expect(merged).toEqual(records(31, 7));
  expect(mergeRecords(merged, records(31, 3), [])).toEqual(merged);
  expect(mergeRecords({}, records(31, 3), [win])).toEqual(records(31, 3));
});
