import "../../kit/storage.testing.ts";
import { beforeEach, expect, test } from "vitest";
import { games } from "../../../games/registry.ts";
import { countStars, stars } from "../../games/caper/campaign/stars.ts";
import { settings } from "../../kit/settings.ts";
import { bestScoreOf, EMPTY_TALLY, records } from "../../play/records.ts";
import { bestNote } from "./bestNote.ts";

/** The last of the tallies is the one played last. */
function remember(game, ...tallies) {
  const entries = tallies.map((tally, index) => [`setup ${index}`, { ...EMPTY_TALLY, ...tally }]);
  const ofGame = { latest: entries.at(-1)[0], categories: Object.fromEntries(entries) };
  records.update(() => ({ [game]: ofGame }));
}

beforeEach(() => {
  settings.update((all) => ({ ...all, language: "en" }));
  records.update(() => ({}));
  stars.update(() => ({}));
});

test.each([
  ["snake", [{ best: 31 }, { best: 4 }, { draws: 1 }], "Record: 31 apples"],
  ["battleship", [{ best: 38 }, { best: 60 }, { losses: 1 }], "Record: 38 shots"],
  ["battleship", [{ losses: 2 }], "2 games"],
  [
    "tictactoe",
    [
      { wins: 2, draws: 1 },
      { wins: 1, losses: 4 },
    ],
    "Won 3 of 8",
  ],
  ["snake-battle", [{}], ""],
])("the card of %s, after %j, reads %s", (game, tallies, note) => {
  remember(game, ...tallies);
  expect(bestNote(game, bestScoreOf(game, games[game].betterScore))).toBe(note);
});

test("Caper's card counts the stars of all levels, and not one level's leaps", () => {
  remember("caper", { best: 3, wins: 1 });
  stars.update(() => ({ one: ["win", "gems", "par"], other: ["win"] }));
  expect(bestNote("caper", countStars())).toBe("4 stars");
});
