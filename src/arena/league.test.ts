import { expect, test } from "vitest";
import { createRandom, shuffled } from "../core/random.ts";
import { tictactoe } from "../index.ts";
import { League } from "./league.ts";
import { schedule } from "./schedule.ts";

const TIMEOUT = { kind: "timeout", seconds: 5 };
const matches = schedule({ game: tictactoe, setup: {}, games: 3, seed: 1 }, 4);

/** Entrant 2 hangs in its fifth move, but only in the second round. */
function play(league, position, onHang = () => {}) {
  const scheduled = matches[position];
  return league.play(position, scheduled, async (absences) => {
    const seat = scheduled.seats.findIndex(({ entrant }) => entrant === 2);
    if (absences[seat]) return { scheduled, forfeits: [{ seat, move: 1, fault: absences[seat] }] };
    if (seat === -1 || scheduled.number !== 2) return { scheduled, forfeits: [] };
    onHang();
    return { scheduled, forfeits: [{ seat, move: 5, fault: TIMEOUT }] };
  });
}

async function inOrder(league, onHang) {
  for (const position of league.pending) await play(league, position, onHang);
  return league;
}

test("a bot that hangs is waited for once, keeps its earlier results and forfeits the rest", async () => {
  let hangs = 0;
  const { results, stops } = await inOrder(new League(matches), () => hangs++);
  expect(hangs).toBe(1);
  expect(stops).toEqual([{ entrant: 2, from: 8, fault: TIMEOUT }]);
  const moves = results.flatMap(({ forfeits }) => forfeits.map(({ move }) => move));
  expect(moves).toEqual([5, 1, 1, 1, 1, 1]);
});

test("the results are the same in any order, side by side, and over a restart", async () => {
  const { results } = await inOrder(new League(matches));
  for (let seed = 0; seed < 20; seed++) {
    const first = new League(matches);
    const some = shuffled(createRandom(seed, "order"), first.pending).slice(0, 12);
    await Promise.all(some.map((position) => play(first, position)));

    const second = new League(matches, first.results, first.stops);
    while (second.pending.length > 0) await play(second, second.pending.at(-1));
    expect(second.results).toEqual(results);
  }
});
