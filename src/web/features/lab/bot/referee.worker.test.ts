import { expect, onTestFinished, test, vi } from "vitest";
import { Timeline } from "../../../../core/timeline.ts";
import { biddingGame } from "../../../../core/toyGame.testing.ts";
import { games } from "../../../../games/registry.ts";
import { loadMatch } from "../../../../index.ts";
import { matchAgainst, testMatches } from "./labMatches.ts";

const game = { ...biddingGame(), description: { movesAtOnce: true } };
const source = { game, setups: [{}], seed: 1 };

/** Runs the matches in a game of four seats, with a stand-in for the sandbox that asks `bot`. */
async function run(matches, bot) {
  const { port1: outside, port2: inside } = new MessageChannel();
  games.bidding = game;
  vi.stubGlobal("addEventListener", () => {});
  onTestFinished(() => {
    delete games.bidding;
    vi.unstubAllGlobals();
    inside.close();
  });

  inside.onmessage = ({ data: { kind, view } }) => {
    if (kind === "load") return inside.postMessage({ kind: "ready" });
    inside.postMessage({ kind: "printed", text: `round ${view.round}` });
    inside.postMessage({ kind: "move", move: bot(view) });
  };
  inside.postMessage({ kind: "ready" });
  const { api } = await import("./referee.worker.ts");
  return api.run({ gameId: "bidding", code: "", matches, watched: true }, outside, () => {});
}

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
