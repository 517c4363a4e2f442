import "../../kit/storage.testing.ts";
import { beforeEach, describe, expect, test } from "vitest";
import { snake, startMatch } from "../../../index.ts";
import { entryKeys } from "../../kit/storage.ts";
import { chosenPlan } from "../../play/plans.ts";
import { records, tallyIn } from "../../play/records.ts";
import { Session } from "../../play/session.ts";
import { Driver } from "./driver.ts";
import { options } from "./options.ts";

const STEP_MS = 100;
const COUNTDOWN_MS = 1500;
const tally = () => tallyIn("snake", "walls 20x20 10");
/** Without a database, filed matches stay in the small storage. */
const filedCount = () => entryKeys().filter((key) => key.startsWith("unfiled:")).length;

function openTab() {
  const session = new Session(chosenPlan(snake));
  return { session, driver: new Driver(session) };
}

function step(driver, count) {
  const wanted = driver.view.steps + count;
  while (driver.playing && driver.view.steps < wanted) driver.advance(STEP_MS / 2);
}

/** On seed 0 the first apple is 11 cells right and 10 up. The snake then faces the fence. */
function tabWithAnApple() {
  const { session, driver } = openTab();
  session.restart(startMatch(snake, {}, 0));
  driver.followSession();
  driver.go();
  step(driver, 11);
  driver.steer("U");
  step(driver, 10);
  session.save();
  return { session, driver };
}

beforeEach(() => {
  localStorage.clear();
  records.update(() => ({}));
  options.set({});
});

test.each([30, 60, 144])("ten steps take a second at %i frames a second", (frames) => {
  const { driver } = openTab();
  driver.go();
  for (let frame = 0; frame < frames * 1.05; frame++) driver.advance(1000 / frames);
  // The first step falls at once.
  expect(driver.view.steps).toBe(11);
});

test("two turns within a step both count, and a third is dropped", () => {
  const { driver } = openTab();
  for (const turn of "ULD") driver.steer(turn);
  step(driver, 3);
  expect(driver.match.moves).toEqual(["U", "L", "L"]);
});

test("a paused game goes on after a countdown, with the last turn asked for", () => {
  const { driver } = openTab();
  driver.go();
  step(driver, 1);
  driver.pause();
  driver.advance(5000);
  for (const turn of "UD") driver.steer(turn);
  driver.advance(COUNTDOWN_MS - 1);
  expect([driver.phase, driver.count, driver.view.steps]).toEqual(["counting", 1, 1]);

  step(driver, 1);
  expect(driver.match.moves).toEqual(["R", "D"]);
});

describe("the autopilot", () => {
  test("only pauses a record run at the first press, and the player can go on", () => {
    const { driver } = tabWithAnApple();
    driver.switchControl();
    driver.advance(60_000);
    expect([driver.phase, driver.piloted]).toEqual(["paused", false]);

    driver.toggle();
    step(driver, 1);
    expect([driver.phase, tally().best]).toEqual(["over", 1]);
  });

  test("can be taken back during its countdown, at no cost", () => {
    const { driver } = tabWithAnApple();
    driver.switchControl();
    driver.switchControl();
    driver.advance(COUNTDOWN_MS - 1);
    expect(driver.piloted).toBe(true);

    driver.steer("L");
    step(driver, 1);
    expect([driver.view.direction, driver.match.meta.assisted]).toEqual(["L", undefined]);
  });

  test("marks the match with its first step", () => {
    const { driver } = tabWithAnApple();
    driver.switchControl();
    driver.switchControl();
    step(driver, 1);
    expect(openTab().driver.match.meta.assisted).toBe(true);
  });

  test("starts at once on a new game, unless a dropped one could still come back", () => {
    const fresh = openTab().driver;
    fresh.switchControl();
    expect([fresh.phase, fresh.piloted]).toEqual(["running", true]);

    const { driver } = tabWithAnApple();
    driver.restart();
    driver.switchControl();
    expect([driver.phase, driver.piloted]).toEqual(["waiting", false]);
  });
});

describe("a restart", () => {
  test("counts the apples at once, and can be taken back without counting twice", () => {
    const { session, driver } = tabWithAnApple();
    driver.restart();
    expect([tally().best, driver.canRace]).toEqual([1, true]);

    session.bringBack();
    driver.followSession();
    expect([driver.phase, driver.view.score]).toEqual(["paused", 1]);
    driver.go();
    step(driver, 1);
    expect([tally().draws, filedCount()]).toEqual([1, 1]);
  });

  test("files the dropped game when the next one begins", () => {
    const { session, driver } = tabWithAnApple();
    driver.restart();
    expect(filedCount()).toBe(0);
    driver.go();
    step(driver, 2);
    expect([tally().draws, filedCount(), session.bringBack]).toEqual([1, 1, null]);
  });
});

describe("the ghost", () => {
  test("is raced on the board that just ended, whatever the options have become", () => {
    const { driver } = tabWithAnApple();
    options.set({ side: 10, speed: 3 });
    step(driver, 1);
    driver.restart(true);

    const { seed, setup, meta } = driver.match;
    expect([seed, setup.width, meta.speed ?? 10]).toEqual([0, 20, 10]);
    expect(driver.ghost.steps).toBe(0);
  });

  test("is raced again after a race, until the options change", () => {
    const { driver } = tabWithAnApple();
    step(driver, 1);
    driver.restart(true);
    driver.restart();
    expect(driver.ghost).toBeDefined();

    options.set({ side: 10 });
    driver.restart();
    expect([driver.ghost, driver.match.setup.width]).toEqual([undefined, 10]);
  });
});

describe("with two tabs", () => {
  test("changing an option in the idle one does not erase the other's game", () => {
    const idle = openTab();
    tabWithAnApple();
    options.set({ side: 10 });
    idle.driver.restart();

    expect([idle.driver.phase, idle.driver.view.score]).toEqual(["paused", 1]);
    expect(openTab().driver.view.score).toBe(1);
  });

  test("a game that ended in one gives no second life in the other, and counts once", () => {
    const first = tabWithAnApple();
    const { driver } = openTab();
    step(first.driver, 1);

    driver.steer("L");
    driver.advance(COUNTDOWN_MS);
    driver.advance(3 * STEP_MS);
    expect([driver.phase, driver.view.steps]).toEqual(["waiting", 0]);
    expect([tally().draws, filedCount()]).toEqual([1, 1]);
  });
});
