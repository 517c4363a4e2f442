import "../kit/storage.testing.ts";
import { beforeEach, describe, expect, test } from "vitest";
import { branchOff } from "../../core/players.ts";
import { battleship, snake, startMatch, tictactoe } from "../../index.ts";
import { choicesOf, chosenCategory } from "./choices.ts";
import { challengePlan, chosenPlan } from "./plans.ts";
import { records, tallyIn } from "./records.ts";
import { Session } from "./session.ts";

/** Each call is another tab, or the same tab after a reload. */
const openTab = (game = tictactoe) => new Session(chosenPlan(game));

function play(session, moves) {
  for (const move of moves.split(" ")) session.play(move, session.match.toMove[0]);
  session.save();
}

const X_WINS = "A1 B1 A2 B2 A3";

beforeEach(() => {
  localStorage.clear();
  records.update(() => ({}));
  for (const game of [tictactoe, snake, battleship]) choicesOf(game).set({});
  choicesOf(tictactoe).set({ starter: "player" });
});

test("the categories keep the names that records are stored under", () => {
  expect([tictactoe, snake, battleship].map(chosenCategory)).toEqual([
    "3x3/3/medium",
    "walls 20x20 10",
    "solo/small/touching",
  ]);
  choicesOf(battleship).set({ opponent: "person", touching: false, extraShot: true });
  expect(chosenCategory(battleship)).toBe("duel/small/apart/extra/person");
});

test("a match survives a reload, and is tallied once when it ends", () => {
  play(openTab(), "A1 B1 A2");
  const session = openTab();
  play(session, "B2 A3");

  expect(session.tally).toMatchObject({ wins: 1, losses: 0 });
  expect(openTab().match.moves).toEqual([]);
});

test("a match that playing on from a replay replaced can come back until the player moves", () => {
  const watched = startMatch(tictactoe);
  for (const move of ["B2", "C3"]) watched.play(move);
  play(openTab(), "A1 B1");

  openTab().restart(branchOff(watched, 2));
  openTab().bringBack();
  expect(openTab().match.moves).toEqual(["A1", "B1"]);

  openTab().restart(branchOff(watched, 2));
  openTab().undo();
  play(openTab(), "A3");
  expect(openTab().bringBack).toBe(null);
});

test("the turn to start is remembered through a reload", () => {
  choicesOf(tictactoe).set({ starter: "alternate", opponent: "easy" });
  const seats = [1, 2, 3].map(() => {
    const session = openTab();
    play(session, X_WINS);
    return session.ownSeat;
  });
  expect(seats).toEqual([0, 1, 0]);
});

describe("undo", () => {
  test("steps over the bot's reply, counts as help, and can be redone after a reload", () => {
    const session = openTab();
    play(session, "A1 B1 A2 B2");
    session.undo();
    expect([session.match.moves, session.match.meta.assisted]).toEqual([["A1", "B1"], true]);

    const reloaded = openTab();
    reloaded.redo();
    expect([reloaded.match.moves.length, reloaded.redo]).toEqual([4, null]);
  });

  test("loses its redo line to another move", () => {
    const session = openTab();
    play(session, "A1 B1");
    session.undo();
    play(session, "C3");
    expect([session.redo, openTab().redo]).toEqual([null, null]);
  });

  test("does not count an ending twice", () => {
    const session = openTab();
    play(session, X_WINS);
    session.undo();
    session.redo();
    session.undo();
    play(session, "A3");
    expect([session.tally.wins, session.comparison.verdict]).toEqual([1, "assisted"]);
  });
});

test("a restart can be taken back, after a reload too, and that is no help", () => {
  const session = openTab();
  play(session, "A1 B1");
  session.restart();
  session.restart();

  const reloaded = openTab();
  reloaded.bringBack();
  expect(reloaded.match.moves).toEqual(["A1", "B1"]);
  expect([reloaded.match.meta.assisted, reloaded.bringBack]).toEqual([undefined, null]);
});

test("a challenge that is restarted can be brought back too", () => {
  const session = new Session(challengePlan(snake, { start: startMatch(snake, {}, 7), toBeat: 3 }));
  play(session, "U U");
  session.restart();
  session.bringBack();
  expect(session.match.moves).toEqual(["U", "U"]);
});

describe("with two tabs", () => {
  test("a restart in an idle tab takes up the other tab's match, and erases nothing", () => {
    const [idle, busy] = [openTab(snake), openTab(snake)];
    play(busy, "U U");
    idle.restart();

    expect(idle.match.moves).toEqual(["U", "U"]);
    expect(openTab(snake).match.moves).toEqual(["U", "U"]);
  });

  test("a match can be finished in only one", () => {
    const first = openTab();
    play(first, "A1 B1 A2 B2");
    const second = openTab();
    play(first, "A3");
    play(second, "A3");

    expect(second.match.moves).toEqual([]);
    expect(tallyIn("tictactoe", "3x3/3/medium").wins).toBe(1);
  });

  test("a fast game that ends before its next save is not counted after the other tab's", () => {
    const first = openTab(snake);
    play(first, "U");
    first.play("U");
    openTab(snake).play("resign");
    first.play("resign");

    expect(first.tally.draws).toBe(1);
  });

  test("the tab that only follows lets no bot move until the player comes to it", () => {
    const [first, second] = [openTab(), openTab()];
    play(first, "A1");
    second.catchUp();
    expect([second.botToMove, second.isFollowing]).toEqual([1, true]);

    second.takeOver();
    expect(second.isFollowing).toBe(false);
  });
});

test("a challenge keeps its seed, has its own slot and sets no record", () => {
  const plan = challengePlan(snake, { start: startMatch(snake, {}, 7), toBeat: 3 });
  play(openTab(snake), "U");
  const session = new Session(plan);
  play(session, "D resign");

  expect([session.match.seed, session.comparison.verdict]).toEqual([7, "assisted"]);
  expect(openTab(snake).match.moves).toEqual(["U"]);
});
