import "../../../kit/storage.testing.ts";
import { beforeEach, expect, test } from "vitest";
import { sketch } from "../../../../games/caper/levels.testing.ts";
import { formatMap } from "../../../../games/caper/map.ts";
import { records, tallyIn } from "../../../play/records.ts";
import { Session } from "../../../play/session.ts";
import { Attempt } from "./attempt.ts";
import { bestRuns, dropRun, prepareRun, runIn, runs, starsOf } from "./progress.ts";
import { NEW_RUN } from "./scoring.ts";
import { stars } from "./stars.ts";

/** A ledge with an exit to the left, a gem on the way, and a bomb to the right. */
const LEDGE = formatMap(
  sketch("1111111111", ".7T......1", "1116111..1", "1111111..1", "1111111111"),
);
const [WIN, DIE, HOP] = ["-65:16", "45:6", "0:1"];
const levels = ["one", "two"].map((id) => ({ id, title: id, map: LEDGE, progressKey: id }));
const series = { id: "own/ledge", title: "Ledge", levels };

/** Each call is another tab, or the same tab on the run's next level or after a reload. */
function openRun() {
  const attempt = new Attempt(levels[runIn(series).index], series);
  const session = new Session(attempt.plan);
  function play(move) {
    session.play(move);
    session.save();
    return attempt.result;
  }
  return { attempt, session, play, restart: () => attempt.restart(session) };
}

beforeEach(() => {
  localStorage.clear();
  for (const store of [records, runs, bestRuns, stars]) store.update(() => ({}));
});

test("a run pays for restarts and deaths, continues after game over, and sets a record", () => {
  openRun().play(WIN);
  const tab = openRun();
  tab.restart();
  tab.play(HOP);
  tab.restart();
  expect(runIn(series)).toMatchObject({ index: 1, lives: 5, points: 850 });

  for (const lives of [4, 3, 2, 1, 0]) {
    expect(tab.play(DIE).run.lives).toBe(lives);
    tab.restart();
  }
  expect(tab.play(WIN).runComparison).toEqual({ verdict: "record", previousBest: null });
  expect(bestRuns.value).toEqual({ "own/ledge": 900 });
  expect(starsOf(levels[1])).toEqual(["win", "gems", "par"]);
  expect(runIn(series)).toEqual(NEW_RUN);
});

test.each([WIN, DIE])("a try open in two tabs ends once, by %s", (move) => {
  openRun().play(HOP);
  const [one, other] = [openRun(), openRun()];
  const { run } = one.play(move);

  expect(other.play(move)).toBeNull();
  expect(runIn(series)).toEqual(run);
  const { wins, draws } = tallyIn("caper", "one");
  expect(wins + draws).toBe(1);
});

test("a level or a run that is won in two tabs counts once", () => {
  for (const points of [900, 1800]) {
    const [one, other] = [openRun(), openRun()];
    expect(one.play(WIN).run.points).toBe(points);
    expect(other.attempt.hasRunMovedOn).toBe(true);
    expect(other.play(WIN)).toMatchObject({ run: null, runComparison: null });
    expect(runs.value[series.id].points).toBe(points);
  }
});

test("a restart in two tabs is paid once", () => {
  openRun().play(WIN);
  openRun().play(HOP);
  for (const tab of [openRun(), openRun()]) tab.restart();
  expect(runIn(series).points).toBe(850);
});

test("a hint costs its try the stars and its run the record, through a reload", () => {
  const { attempt, session } = openRun();
  attempt.noteHint(session);
  openRun().play(WIN);

  expect(starsOf(levels[0])).toEqual([]);
  expect(openRun().play(WIN).runComparison.verdict).toBe("assisted");
  expect(bestRuns.value).toEqual({});
});

test("after the first level, a restart does not take back a hint", () => {
  openRun().play(WIN);
  const tab = openRun();
  tab.attempt.noteHint(tab.session);
  tab.restart();
  expect(tab.play(WIN).runComparison.verdict).toBe("assisted");
});

test.each([
  ["playing the series", () => prepareRun(series)],
  ["starting over", () => dropRun(series.id)],
  ["a restart", () => openRun().restart()],
])("after a hint on the first level, %s gives a run without help", (_, startAgain) => {
  const { attempt, session, play } = openRun();
  attempt.noteHint(session);
  play(HOP);
  startAgain();

  openRun().play(WIN);
  expect(openRun().play(WIN).runComparison.verdict).toBe("record");
});
