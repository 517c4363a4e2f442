import "../../kit/storage.testing.ts";
import { beforeEach, expect, test } from "vitest";
import { games } from "../../../games/registry.ts";
import { replaceEntries } from "../../kit/storage.testing.ts";
import { checkEntries, entriesToBackUp } from "../backupPart.ts";
import { choicesOf, chosenCategory } from "../choices.ts";
import { recordFinish, records } from "../records.ts";
import { PRIZES } from "./registry.ts";
import {
  chosenLook,
  keepEarned,
  lockedPrizes,
  newlyEarned,
  wardrobeBackupParts,
} from "./wardrobe.ts";

function eat(score, { assisted = false, winners = [] } = {}) {
  const category = chosenCategory(games.snake);
  recordFinish(games.snake, { category, outcome: { winners, score }, seat: 0, assisted });
}

function winRounds(count, choices) {
  const game = games["snake-battle"];
  choicesOf(game).set(choices);
  const finish = { category: chosenCategory(game), outcome: { winners: [0] }, seat: 0 };
  for (let round = 0; round < count; round++) recordFinish(game, { ...finish, assisted: false });
}

const isLocked = (item) => lockedPrizes().some((prize) => prize.item === item);

beforeEach(() => replaceEntries([]));

test("a record unlocks what it deserves, and is news only once", () => {
  eat(9);
  expect(lockedPrizes()).toEqual(PRIZES);
  eat(25);
  expect(newlyEarned()).toEqual(["watermelon", "hearts"]);
  expect(isLocked("hearts")).toBe(false);
  keepEarned();
  expect(newlyEarned()).toEqual([]);
});

test("a helped game earns nothing, where the same game unaided does", () => {
  eat(397, { winners: [0], assisted: true });
  expect(newlyEarned()).toEqual([]);
  eat(397, { winners: [0] });
  expect(newlyEarned()).toContain("gold");
});

test("rounds count across boards, but not those among bots alone", () => {
  winRounds(5, { first: "best" });
  winRounds(2, { first: "person" });
  expect(newlyEarned()).toEqual([]);
  winRounds(1, { side: 7 });
  expect(newlyEarned()).toEqual(["pineapple"]);
});

test("what was earned outlasts the records", () => {
  eat(10);
  keepEarned();
  records.update(() => ({}));
  expect(isLocked("watermelon")).toBe(false);
});

test("a backup brings its look and its items, and takes none away", () => {
  eat(10);
  keepEarned();
  chosenLook.set({ fruit: "watermelon" });
  const backup = entriesToBackUp(wardrobeBackupParts);

  replaceEntries([]);
  winRounds(3, {});
  keepEarned();
  records.update(() => ({}));
  for (const merge of checkEntries(wardrobeBackupParts, backup)) merge([]);

  expect(chosenLook.value.fruit).toBe("watermelon");
  expect(["watermelon", "pineapple", "hearts"].map(isLocked)).toEqual([false, false, true]);
});
