import { expect, test } from "vitest";
import { biddingGame, countingGame } from "../core/toyGame.testing.ts";
import { caper, createBot, loadMatch, snake, startMatch, tictactoe } from "../index.ts";
import { ForfeitError, Referee } from "./referee.ts";

const playOut = (match, ...bots) => new Referee(match, bots, () => 0).playOut();

test.each([
  [() => undefined, { kind: "no-move", value: "undefined" }],
  [async () => 4, { kind: "no-move", value: "4" }],
  [() => "Z", { kind: "illegal", error: { code: "move-unreadable" } }],
  [() => "A1", { kind: "illegal", move: '"A1"' }],
])("a bad answer forfeits, and leaves a recording that loads: %s", async (bot, fault) => {
  const match = startMatch(tictactoe);
  const {
    outcome,
    forfeits: [forfeit],
  } = await playOut(match, () => "A1", bot);

  expect(forfeit).toMatchObject({ seat: 1, move: 2, fault });
  expect(outcome.winners).toEqual([0]);
  expect(loadMatch(match.save()).outcome).toEqual(outcome);
});

test("to resign is a move, and no forfeit", async () => {
  expect(await playOut(startMatch(caper), () => "resign")).toMatchObject({ forfeits: [] });
});

test("a circling snake is stopped, whatever it writes into its view", async () => {
  const circle = (view) => {
    view.score = view.steps;
    return "DLUR"[view.steps % 4];
  };
  const {
    forfeits: [forfeit],
  } = await playOut(startMatch(snake, { width: 6, height: 6 }, 1), circle);
  expect(forfeit.fault).toEqual({ kind: "stalled", moves: 360 });
});

test("a Traço that hops on the spot is stopped", async () => {
  const {
    forfeits: [forfeit],
  } = await playOut(startMatch(caper), () => "0:1");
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

test("of three seats, the one that forfeits comes last and nobody wins", async () => {
  const { outcome } = await playOut(
    startMatch(countingGame()),
    () => "1",
    () => "1",
    () => null,
  );
  expect(outcome).toMatchObject({ winners: [], ranks: [1, 1, 3] });
});

test("where the others play on, a match can have several forfeits", async () => {
  const failingIn = (round) => (view) => (view.round === round ? null : "2");
  const match = startMatch(biddingGame());
  const { outcome, forfeits } = await playOut(
    match,
    failingIn(2),
    () => "1",
    failingIn(1),
    () => "2",
  );

  expect(forfeits).toMatchObject([
    { seat: 2, move: 3 },
    { seat: 0, move: 5 },
  ]);
  expect(outcome.ranks).toEqual([3, 2, 4, 1]);
  expect(loadMatch(match.save(), biddingGame()).outcome).toEqual(outcome);
});

test("seats that move at the same time are all asked before any has answered", async () => {
  const match = startMatch(biddingGame());
  const answers = [];
  const bot = (view) => new Promise((resolve) => answers.push(() => resolve(String(view.seat))));
  const step = new Referee(match, [bot, bot, bot, bot], () => 0).step();

  expect(answers).toHaveLength(4);
  for (const answer of answers.reverse()) answer();
  await step;
  expect([...match.moves]).toEqual(["0", "1", "2", "3"]);
});

test("a remote bot is not charged for the thinking of a local one", async () => {
  let clock = 0;
  const remote = async () => "1";
  const local = () => String(++clock % 2);
  const referee = new Referee(
    startMatch(biddingGame()),
    [remote, local, local, local],
    () => clock,
  );
  await referee.step();
  const firstTurn = clock;
  expect((await referee.playOut()).effort[0].milliseconds).toBe(firstTurn);
});

test.each([
  [{ kind: "no-move", value: "null" }, 1],
  [{ kind: "crashed" }, 0],
])("a remote bot's answer is timed only if it returned: %o", async (fault, moves) => {
  const summary = await playOut(startMatch(caper), () => Promise.reject(new ForfeitError(fault)));
  expect(summary).toMatchObject({ forfeits: [{ fault }], effort: [{ moves }] });
});
