import { expect, onTestFinished, test, vi } from "vitest";
import { seatOf } from "../../../../arena/schedule.ts";
import { rankOf } from "../../../../core/scores.ts";
import { Timeline } from "../../../../core/timeline.ts";
import { biddingGame } from "../../../../core/toyGame.testing.ts";
import { games } from "../../../../games/registry.ts";
import { loadMatch } from "../../../../index.ts";
import { keptEntrantIn, matchAgainst, testMatches } from "./labMatches.ts";

const game = { ...biddingGame(), description: { movesAtOnce: true } };
const source = { game, setups: [{}], seed: 1 };

/** A stand-in for a sandbox, which asks `bot`. */
function sandboxOf(bot, onLoad = { kind: "ready" }) {
  const { port1: outside, port2: inside } = new MessageChannel();
  onTestFinished(() => inside.close());
  inside.onmessage = ({ data: { kind, view } }) => {
    if (kind === "load") return inside.postMessage(onLoad);
    inside.postMessage({ kind: "printed", text: `round ${view.round}` });
    inside.postMessage({ kind: "move", move: bot(view) });
  };
  inside.postMessage({ kind: "ready" });
  return outside;
}

/** Runs the matches in a game of four seats. `rival` has the sandboxes of a kept rival. */
async function run(matches, bot, { gameId = "bidding", watched = true, rival = [] } = {}) {
  games.bidding = game;
  vi.stubGlobal("addEventListener", () => {});
  onTestFinished(() => {
    delete games.bidding;
    vi.unstubAllGlobals();
  });

  const { api } = await import("./referee.worker.ts");
  return api.run({ gameId, code: "", matches, watched }, sandboxOf(bot), () => {}, rival);
}

test("a kept rival has a sandbox for each of its seats", async () => {
  const asked = [new Set(), new Set(), new Set()];
  const rival = asked.map((seats) => sandboxOf(({ seat }) => seats.add(seat) && "2"));
  const report = await run([matchAgainst(source, 2, keptEntrantIn(game))], () => "1", { rival });

  expect(asked.map((seats) => [...seats])).toEqual([[0], [2], [3]]);
  expect(report).toMatchObject({ problem: null, rivalProblem: null });
});

test("a kept rival that does not load forfeits, and the test goes on", async () => {
  const rival = [1, 2, 3].map(() => sandboxOf(() => "1", { kind: "no-bot" }));
  const matches = testMatches(source, 2, false, true);
  const report = await run(matches, () => "1", { rival });

  expect(report.results).toHaveLength(matches.length);
  expect(report).toMatchObject({ problem: null, rivalProblem: { kind: "no-bot" } });
});

test("in a solo game a kept rival plays the same seeds, and is asked afresh in every test", async () => {
  const snake = { game: games.snake, setups: [{}], seed: 1 };
  const [own, ...others] = testMatches(snake, 1, false, true);
  const kept = others.at(-1);
  expect(kept.scheduled).toMatchObject({ seed: own.scheduled.seed, seats: [{ entrant: 5 }] });

  const play = (move) => run([kept], null, { gameId: "snake", rival: [sandboxOf(() => move)] });
  expect((await play("U")).rivalProblem).toBeNull();
  expect(await play("nonsense")).toMatchObject({
    problem: null,
    rivalProblem: { kind: "illegal" },
  });
});

test("a test of four seats asks the bot in each seat in turn", async () => {
  const seats = new Set();
  const report = await run(testMatches(source, 4), ({ seat }) => seats.add(seat) && "3");

  expect([...seats]).toEqual([0, 1, 2, 3]);
  expect(report.results.map(({ outcome }) => outcome.winners)).toEqual([[0], [1], [2], [3]]);
  expect(report).toMatchObject({ problem: null, hasResigned: false });
});

test("a watched match goes on after the bot gives up, and its lines go by the replay's steps", async () => {
  const report = await run([matchAgainst(source, 3, 1)], ({ round }) =>
    round === 2 ? "resign" : "1",
  );

  expect(report).toMatchObject({ hasResigned: true, lastStep: 2 });
  expect(report.printed).toEqual([
    { move: 1, text: "round 1" },
    { move: 2, text: "round 2" },
  ]);
  const timeline = new Timeline(loadMatch(report.recording, game));
  expect(timeline.length).toBe(3);
  expect(timeline.at(2).moves).toContainEqual({ seat: 2, text: "resign" });
});

test("a test stops a match once the bot is out, and gives it the place of the whole match", async () => {
  const battle = { game: games["snake-battle"], setups: [{ players: 4 }], seed: 1 };
  const matches = [matchAgainst(battle, 1, 3)];
  const play = async (watched) =>
    (await run(matches, () => "U", { gameId: "snake-battle", watched })).results[0];
  const [whole, short] = [await play(true), await play(false)];

  expect([rankOf(whole.outcome, 0), rankOf(short.outcome, 0)]).toEqual([4, 4]);
  expect(whole.effort[1].moves).toBeGreaterThan(whole.effort[0].moves);
  expect(short.effort[1].moves).toBe(short.effort[0].moves);
});

test("a slow best plays only the first fifth of the rounds", () => {
  const matches = testMatches({ game: games["snake-battle"], setups: [{}], seed: 1 }, 20, true);
  const against = (rival) => matches.filter(({ scheduled }) => seatOf(scheduled, rival) !== null);

  expect([1, 2, 3, 4].map((rival) => against(rival).length)).toEqual([20, 20, 20, 4]);
});
