import { expect, test } from "vitest";
import { caper, createBot, loadMatch, snake, startMatch, tictactoe } from "../index.ts";
import { Referee } from "./referee.ts";

const playOut = (match, ...bots) => new Referee(match, bots, () => 0).playOut();

test.each([
  [() => undefined, { kind: "no-move", value: "undefined" }],
  [async () => 4, { kind: "no-move", value: "4" }],
  [() => "Z", { kind: "illegal", error: { code: "move-unreadable" } }],
  [() => "A1", { kind: "illegal", move: '"A1"' }],
])("a bad answer forfeits, and leaves a recording that loads: %s", async (bot, fault) => {
  const match = startMatch(tictactoe);
  const { outcome, forfeit } = await playOut(match, () => "A1", bot);

  expect(forfeit).toMatchObject({ seat: 1, move: 2, fault });
  expect(outcome.winners).toEqual([0]);
  expect(loadMatch(match.save()).outcome).toEqual(outcome);
});

test("to resign is a move, and no forfeit", async () => {
  expect(await playOut(startMatch(caper), () => "resign")).toMatchObject({ forfeit: null });
});

test("a circling snake is stopped, whatever it writes into its view", async () => {
  const circle = (view) => {
    view.score = view.steps;
    return "DLUR"[view.steps % 4];
  };
  const { forfeit } = await playOut(startMatch(snake, { width: 6, height: 6 }, 1), circle);
  expect(forfeit.fault).toEqual({ kind: "stalled", moves: 360 });
});

test("a Traço that hops on the spot is stopped", async () => {
  const { forfeit } = await playOut(startMatch(caper), () => "0:1");
  expect(forfeit).toMatchObject({ move: 501, fault: { kind: "stalled" } });
});

test.each(["walls", "wrap", "maze"])("the slow tour is not taken for a stall: %s", async (mode) => {
  const match = startMatch(snake, { width: 8, height: 8, mode }, 3);
  const { outcome } = await playOut(match, createBot(snake, "medium", 1));
  expect(outcome.reason).toBe("filled");
});

test("each seat is charged its own time", async () => {
  let clock = 0;
  const taking = (milliseconds) => (view) => {
    clock += milliseconds;
    return view.legal[0];
  };
  const referee = new Referee(startMatch(tictactoe), [taking(1), taking(10)], () => clock);
  expect((await referee.playOut()).effort).toEqual([
    { moves: 4, milliseconds: 4 },
    { moves: 3, milliseconds: 30 },
  ]);
});
