import { describe, expect, test } from "vitest";
import { createBot, GameError, loadMatch, snake, startMatch, tictactoe } from "../index.ts";
import { playOut } from "./bots.ts";
import { resultFor } from "./scores.ts";
import { countingGame } from "./toyGame.testing.ts";

const withCode = (code) => expect.objectContaining({ name: "GameError", code });

function circlingSnake(steps) {
  const match = startMatch(snake, {}, 1);
  playOut(match, [() => "RDLU"[match.moves.length % 4]], steps);
  return match;
}

describe("a match", () => {
  test("keeps moves in their one spelling", () => {
    const match = startMatch(tictactoe);
    match.play(" b 2");
    expect(match.moves).toEqual(["B2"]);
  });

  test("cannot be changed through what it shows", () => {
    const match = startMatch(tictactoe, {}, 5);
    match.play("B2");
    const saved = match.save();

    for (const change of [
      () => match.moves.push("A1"),
      () => match.moves.pop(),
      () => Object.freeze(match.moves),
      () => Object.setPrototypeOf(match.moves, null),
      () => match.toMove.push(0),
      () => Object.assign(match.setup, { width: 9 }),
      () => Object.assign(match, { seed: 6 }),
    ]) {
      expect(change).toThrow(TypeError);
    }
    expect(match.save()).toBe(saved);
    match.play("A1");
    expect(match.moves).toEqual(["B2", "A1"]);
  });

  test("refuses to save a meta that could not be read back", () => {
    const match = startMatch(tictactoe);
    const circular = {};
    circular.self = circular;
    for (const meta of [null, undefined, "note", [1], circular, { big: 1n }]) {
      match.meta = meta;
      expect(() => match.save()).toThrow(withCode("meta-invalid"));
    }
    match.meta = { deep: JSON.parse("[".repeat(200) + "]".repeat(200)) };
    expect(() => match.save()).toThrow(withCode("recording-too-complex"));
  });

  test("takes no more moves than its game allows, so that it can always be loaded", () => {
    const match = startMatch({ ...snake, maxMoves: 2 });
    match.play("U");
    match.play("U");
    expect(() => match.play("U")).toThrow("at most 2 moves");
  });

  test("names the cause of each refusal", () => {
    const match = startMatch(tictactoe);
    expect(() => match.undo()).toThrow(withCode("nothing-to-undo"));
    expect(() => match.play("A1", 1)).toThrow(withCode("not-your-turn"));
    expect(() => match.view(2)).toThrow(withCode("seat-invalid"));
    expect(() => match.at(1)).toThrow(withCode("position-invalid"));
    match.play("resign", 1);
    expect(() => match.play("A1")).toThrow(withCode("match-over"));
    expect(() => createBot(tictactoe, "best")(match.view())).toThrow(withCode("match-over"));

    expect(() => startMatch("tictactoe")).toThrow(withCode("game-invalid"));
    expect(() => startMatch(snake).view(1)).toThrow(withCode("seat-invalid"));
    expect(() => startMatch(tictactoe, { size: 3 })).toThrow('no option "size"');
    expect(() => startMatch(tictactoe, { width: 2 })).toThrow("width cannot be 2. It takes: 3–15");
    expect(() => createBot(tictactoe, "toString")).toThrow(withCode("bot-unknown"));
  });

  test.each([-1, 2 ** 32, 1.5, Number.NaN, "7", null])("refuses the seed %s", (seed) => {
    expect(() => startMatch(tictactoe, {}, seed)).toThrow(withCode("seed-invalid"));
  });

  test("quotes a user's text short, and without terminal codes", () => {
    const play = () => startMatch(tictactoe).play(`\u001b[2J${"x".repeat(999)}`);
    expect(play).toThrow(GameError);
    expect(play).toThrow(/^"\uFFFD\[2Jx{36}…" is not a move/);
  });

  test("undoes and seeks across its checkpoints", () => {
    const match = circlingSnake(1030);
    for (const count of [0, 511, 512, 513, 1024, 1030]) {
      expect(match.at(count).view()).toEqual(circlingSnake(count).view());
    }

    for (let undone = 0; undone < 10; undone++) match.undo();
    playOut(match, [() => "U"], 5);
    const direct = circlingSnake(1020);
    playOut(direct, [() => "U"], 5);
    expect(match.at(1025).view()).toEqual(direct.view());
  });

  test("is separate from the matches taken from it", () => {
    const match = circlingSnake(8);
    match.at(4).play("U");
    expect(match.save()).toBe(circlingSnake(8).save());
  });
});

test("the runner leaves a match that goes nowhere at its limit", () => {
  const match = circlingSnake(300);
  expect([match.moves.length, match.outcome]).toEqual([300, null]);
});

describe("a game of three seats", () => {
  test("saves each move with its own seat", () => {
    const game = countingGame();
    const match = startMatch(game);
    for (const move of "1212") match.play(move);

    expect(JSON.parse(match.save()).moves).toBe("1,2@1,1@2,2");
    expect(loadMatch(match.save(), game).view()).toEqual(match.view());
  });

  test("has no winner when one seat gives up, and that seat comes last", () => {
    const match = startMatch(countingGame());
    match.play("resign", 1);

    expect(match.outcome).toEqual({ winners: [], reason: "resigned", ranks: [1, 3, 1] });
    expect(match.seats.map((seat) => resultFor(match.outcome, seat))).toEqual([
      "draw",
      "loss",
      "draw",
    ]);
  });

  test("can say that the others play on", () => {
    const resign = (state, seat) => ({ ...state, turn: (seat + 1) % 3 });
    const match = startMatch({ ...countingGame(), resign });
    match.play("resign", 0);

    expect([match.outcome, match.toMove]).toEqual([null, [1]]);
  });
});

test("a recording is played by the version of the rules that made it", () => {
  const first = countingGame({ version: 1, goal: 3 });
  const second = { ...countingGame({ version: 2, goal: 10 }), earlierRules: [first] };
  const [old, fresh] = [startMatch(first), startMatch(second)];
  for (const match of [old, fresh]) for (const move of "12") match.play(move);

  expect(loadMatch(old.save(), second).outcome).toEqual({ winners: [1], reason: "goal" });
  expect(loadMatch(old.save(), second).save()).toBe(old.save());
  expect(loadMatch(fresh.save(), second).outcome).toBe(null);
  expect(() => loadMatch(fresh.save(), first)).toThrow(withCode("recording-newer"));
});
