import "../../kit/storage.testing.ts";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { loadMatch } from "../../../formats/loadMatch.ts";
import { tictactoe } from "../../../games/tictactoe/game.ts";
import { describeResult } from "../../../messages/narration.ts";
import { settings } from "../../kit/settings.ts";
import { replaceEntries } from "../../kit/storage.testing.ts";
import { checkEntries, entriesToBackUp } from "../../play/backupPart.ts";
import { allRecordings, allSummaries } from "../../play/history/history.ts";
import { records } from "../../play/records.ts";
import { Session } from "../../play/session.ts";
import { chatText, gradeOf } from "./dailyGames.ts";
import { nameOfDay } from "./dates.ts";
import { dailyBackupPart, isOpen, isUnderWay, longestStreak, solvedCount } from "./progress.ts";
import { dailyResults, resultsOn, streakAt } from "./results.ts";
import { dailyPlan } from "./tries.ts";

/** Take the corner C3 within two moves. It is decided before the match is. */
const puzzles = {
  puzzleOf: () => ({ setup: {}, seed: 1, opening: ["B2"] }),
  resultOf(_, match) {
    const own = match.moves.filter((move, index) => index % 2 === 1 && move !== "resign");
    const isSolved = own.includes("C3");
    return isSolved || own.length === 2 ? { isSolved, count: own.length } : null;
  },
  countToMatch: () => 1,
};

const DAY = 9;

/** Each call is another tab, or the same tab after a reload. */
const openTab = (day = DAY) => new Session(dailyPlan(tictactoe, puzzles, day));

function play(session, moves) {
  for (const move of moves.split(" ")) session.play(move, session.match.toMove[0]);
  session.save();
  return session;
}

const result = () => resultsOn(DAY).tictactoe;

beforeEach(() => replaceEntries([]));

describe("the first try", () => {
  test("starts after the opening, in the seat that moves next, and a visit stores nothing", () => {
    const session = openTab();
    session.restart();
    expect([[...session.match.moves], session.peopleToMove]).toEqual([["B2"], [1]]);
    expect([session.undo, result(), isUnderWay(DAY, "tictactoe")]).toEqual([
      null,
      undefined,
      false,
    ]);
  });

  test("counts, and practice changes neither it nor the history nor a record", async () => {
    const session = play(openTab(), "A1 A2 C3");
    session.restart();
    play(session, "C3");

    expect(session.match.meta.daily).toMatchObject({ count: 1, isFirst: false });
    expect(result()).toMatchObject({ isSolved: true, count: 2 });
    expect(records.value).toEqual({});
    expect(await allSummaries()).toMatchObject([{ category: "daily", result: "win" }]);
    const [recording] = (await allRecordings()).recordings;
    expect(describeResult(loadMatch(recording), "en")).toBe("Daily puzzle solved");
  });

  test("survives a restart and a reload, while practice restarts freely", () => {
    const session = play(openTab(), "A1 A2");
    session.onRestartRefused = vi.fn();
    session.restart();
    expect(session.onRestartRefused).toHaveBeenCalledOnce();

    const reloaded = play(openTab(), "A3");
    expect(result()).toMatchObject({ isSolved: false, count: 2 });
    reloaded.restart();
    play(reloaded, "A1").restart();
    expect([...reloaded.match.moves]).toEqual(["B2"]);
  });

  test("is unsolved if given up", () => {
    play(openTab(), "A1 A2 resign");
    expect(result()).toMatchObject({ isSolved: false });
  });

  test("is one and the same in two tabs", () => {
    const [one, other, idle] = [openTab(), openTab(), openTab()];
    play(one, "A1 A2");
    // This tab is behind, so its move only brings it up to date.
    play(other, "C3");
    expect([[...other.match.moves], result()]).toEqual([["B2", "A1", "A2"], undefined]);

    play(other, "A3");
    play(one, "C3");
    play(idle, "C3");
    expect(result()).toMatchObject({ isSolved: false });
  });

  test("keeps its day open when the clock goes back, and is not disturbed by the next day's", () => {
    expect(isOpen(DAY, DAY - 1)).toBe(false);
    play(openTab(), "A1 A2");
    expect(isOpen(DAY, DAY - 1)).toBe(true);

    play(openTab(DAY + 1), "C3");
    play(openTab(), "C3");
    expect([result().count, resultsOn(DAY + 1).tictactoe.count]).toEqual([2, 1]);
    expect([isOpen(DAY, 0), isOpen(DAY + 2, DAY + 1)]).toEqual([true, false]);
  });
});

test("a missed day takes nothing away, and can be filled in", () => {
  for (const day of [0, 1, 2, 4, 5]) play(openTab(day), "C3");
  expect([5, 6, 7].map(streakAt)).toEqual([2, 2, 0]);
  expect([longestStreak(), solvedCount()]).toEqual([3, 5]);

  play(openTab(3), "A1 A2 A3");
  // On day 4, the player has travelled back from day 5.
  expect([4, 5, 6].map(streakAt)).toEqual([6, 6, 6]);
  expect([longestStreak(), solvedCount()]).toEqual([6, 5]);
});

test("the text for a chat has counts, and no move", () => {
  settings.update((all) => ({ ...all, language: "en" }));
  const en = { count: (count) => `${count} moves`, comparison: (count) => `par is ${count}` };
  const games = ["tictactoe", "snake"].map((id) => ({ id, puzzles, texts: { en } }));
  play(openTab(DAY - 1), "C3");
  play(openTab(), "A1 A2 C3");

  expect(chatText(games, DAY, DAY).split("\n")).toEqual([
    "Recreio · Jan 6, 2027",
    "✅ Tic-Tac-Toe: 2 moves (par is 1)",
    "⬜ Snake",
    "🔥 2 days in a row",
  ]);
  expect(chatText(games, DAY - 1, DAY)).toContain("⭐ Tic-Tac-Toe");
});

test("a star stays when the count to match changes", () => {
  play(openTab(DAY + 5), "C3");
  const later = { id: "tictactoe", puzzles: { ...puzzles, countToMatch: () => 0 } };
  expect(gradeOf(later, DAY + 5, resultsOn(DAY + 5).tictactoe)).toBe("star");
});

describe("a backup", () => {
  const tried = (time) => ({ isSolved: true, count: time, time });
  const [monday, tuesday] = [0, 1].map(nameOfDay);

  test("adds what is new, and of two first tries keeps the earlier, however often it is imported", () => {
    dailyResults.update(() => ({ [monday]: { a: tried(1), b: tried(9) }, [tuesday]: {} }));
    const entries = entriesToBackUp([dailyBackupPart]);
    dailyResults.update(() => ({ [monday]: { a: tried(5), b: tried(2), c: tried(3) } }));

    const [merge] = checkEntries([dailyBackupPart], entries);
    merge([]);
    merge([]);
    expect(resultsOn(0)).toEqual({ a: tried(1), b: tried(2), c: tried(3) });
    expect(longestStreak()).toBe(1);
  });

  test("with a damaged result is refused by name", () => {
    const daily = { [monday]: { a: { isSolved: "yes" } } };
    expect(() => checkEntries([dailyBackupPart], { daily })).toThrow(/daily/);
  });
});
