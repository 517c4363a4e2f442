import { beforeEach, describe, expect, test } from "vitest";
import { Match } from "../../../core/match.ts";
import { snakeBattle } from "../../../games/snake-battle/game.ts";
import { createBot } from "../../../library.ts";
import { replaceEntries } from "../../kit/storage.testing.ts";
import { choicesOf } from "../../play/choices.ts";
import { chosenPlan } from "../../play/plans.ts";
import { Session } from "../../play/session.ts";
import { firstHeading } from "./drawing/bodies.ts";
import { Driver } from "./driver.ts";

const FRAME_MS = 50;
const CLOCKWISE = { U: "R", R: "D", D: "L", L: "U" };
const BACK = { U: "D", R: "L", D: "U", L: "R" };
const neverAnswers = () => new Promise(() => {});
const answersAtOnce = async ({ name, seed }, view) => createBot(snakeBattle, name, seed)(view);

function openTab(choices = {}, ask = neverAnswers, plan = chosenPlan(snakeBattle)) {
  choicesOf(snakeBattle).set({ speed: 4, ...choices });
  const session = new Session(plan);
  return { session, driver: new Driver(session, ask) };
}

function runUntil(driver, isDone) {
  for (let frame = 0; frame < 5000 && !isDone(); frame++) driver.advance(FRAME_MS);
  expect(isDone()).toBe(true);
}

const runToTurn = (driver, turn) => runUntil(driver, () => driver.view.turn === turn);
const runToTheEnd = (driver) => runUntil(driver, () => driver.phase === "over");
const headingOf = ({ view }, seat) => firstHeading(view.setup, view.snakes[seat].body[0]);

/** The fence is near behind a snake, and far ahead of it. */
function loseRound(driver, seat) {
  driver.steer(seat, BACK[headingOf(driver, seat)]);
  runToTheEnd(driver);
}

beforeEach(() => replaceEntries([]));

describe("steering", () => {
  test.each([30, 60, 144])("four turns take a second at %i frames a second", (frames) => {
    const { driver } = openTab();
    driver.go();
    runUntil(driver, () => driver.phase === "running");
    for (let frame = 0; frame < frames * 1.1; frame++) driver.advance(1000 / frames);
    // The first turn falls at once.
    expect(driver.view.turn).toBe(5);
  });

  test("each person has a queue of turns, and turning back is ignored", () => {
    const { driver } = openTab({ opponent: "person" });
    const [first, second] = [headingOf(driver, 0), headingOf(driver, 1)];
    driver.go();
    runToTurn(driver, 1);

    driver.steer(0, CLOCKWISE[first]);
    driver.steer(1, BACK[second]);
    driver.steer(0, BACK[first]);
    driver.steer(2, CLOCKWISE[second]);
    const directions = () => driver.view.snakes.map(({ direction }) => direction);
    runToTurn(driver, 2);
    expect(directions()).toEqual([CLOCKWISE[first], second]);
    runToTurn(driver, 3);
    expect(directions()).toEqual([BACK[first], second]);
  });

  test("someone who plays alone may use any controls, from any seat", () => {
    const { driver } = openTab({ first: "easy", opponent: "person" });
    const back = BACK[headingOf(driver, 1)];
    driver.steer(3, back);
    runToTurn(driver, 1);
    expect(driver.view.snakes[1].direction).toBe(back);
  });

  test("a friend's late turn does not undo a pause, which ends with a countdown", () => {
    const { driver } = openTab({ opponent: "person" });
    driver.go();
    runToTurn(driver, 1);
    driver.pause();
    driver.steer(1, "U");
    driver.advance(1000);
    expect([driver.phase, driver.view.turn]).toEqual(["paused", 1]);
    driver.toggle();
    expect(driver.phase).toBe("counting");
  });
});

describe("bots", () => {
  test("a bot is asked before the turn is due, with its own view, and its answer is played", async () => {
    const asked = [];
    const { session, driver } = openTab({}, async (_, view) => asked.push(view) && "D");
    driver.advance(0);
    expect(asked).toEqual([session.match.view(1)]);
    await Promise.resolve();
    driver.go();
    runToTurn(driver, 1);
    expect(driver.view.snakes[1].direction).toBe("D");
  });

  test("three late bots do not delay a person, and are not asked again meanwhile", () => {
    let questions = 0;
    const ask = () => ++questions && neverAnswers();
    const { driver } = openTab({ opponent: "best", third: "best", fourth: "best" }, ask);
    driver.go();
    runToTurn(driver, 1);
    for (let time = 0; time < 520; time += 10) driver.advance(10);
    expect([driver.view.turn, questions]).toEqual([3, 3]);
  });

  test("with no person playing, the game waits for the bots", async () => {
    const { driver } = openTab({ first: "easy" }, answersAtOnce);
    driver.go();
    for (let frame = 0; frame < 100; frame++) driver.advance(FRAME_MS);
    expect(driver.view.turn).toBe(0);
    await Promise.resolve();
    driver.advance(FRAME_MS);
    expect(driver.view.turn).toBe(1);
  });

  test("the rest can be skipped once the last person is out", () => {
    const { session, driver } = openTab({ opponent: "best", third: "best" });
    expect(driver.canSkip).toBe(false);
    session.play("resign", 0);
    driver.skip();
    runToTheEnd(driver);
    expect(driver.view.outcome.ranks[0]).toBe(3);
  });

  test("a turn waits for a written bot, even across a pause", () => {
    const { session, driver } = openTab({}, neverAnswers, {
      game: snakeBattle,
      isUnfiled: true,
      newMatch: () => new Match(snakeBattle, {}, 1),
      players: () => [{ kind: "person", number: 1 }, { kind: "writtenBot" }],
    });
    driver.go();
    runUntil(driver, () => session.botToMove === 1);
    driver.pause();
    driver.go();
    runUntil(driver, () => driver.phase === "running");
    expect(driver.advance(1000)).toMatchObject({ progress: 1, view: { turn: 0 } });

    session.play("U", 1);
    runUntil(driver, () => session.botToMove === 1);
    session.play("resign", 1);
    runToTheEnd(driver);
    expect(driver.set.wins).toEqual([1, 0]);
  });
});

describe("a set", () => {
  test("goes to three wins, survives a reload, and is followed by a new one", () => {
    const first = openTab({ opponent: "person" }).driver;
    loseRound(first, 0);
    first.nextRound();
    expect(first.phase).toBe("counting");
    loseRound(first, 1);

    const { driver } = openTab({ opponent: "person" });
    expect([driver.set.wins, driver.set.roundNumber]).toEqual([[1, 1], 3]);
    loseRound(driver, 1);
    expect(driver.set.isDecided).toBe(false);
    driver.nextRound();
    loseRound(driver, 1);
    expect([driver.set.wins, driver.set.isDecided]).toEqual([[3, 1], true]);

    driver.nextRound();
    expect([driver.set.wins, driver.set.roundNumber]).toEqual([[0, 0], 1]);
    loseRound(driver, 0);
    expect(driver.set.wins).toEqual([0, 1]);
  });

  test("a round that is open in two tabs counts once", () => {
    const one = openTab({ opponent: "person" });
    one.driver.steer(0, BACK[headingOf(one.driver, 0)]);
    runToTurn(one.driver, 1);
    one.session.save();
    const other = openTab({ opponent: "person" });
    expect(other.driver.phase).toBe("paused");

    runToTheEnd(one.driver);
    other.driver.go();
    runUntil(other.driver, () => !other.driver.playing);
    expect([other.driver.phase, other.driver.set.wins]).toEqual(["waiting", [0, 1]]);
  });
});
