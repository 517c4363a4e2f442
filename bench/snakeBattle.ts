/**
 * The strength and speed of Batalha de Cobrinhas' `best` on 11×11. `GAMES` sets the number of
 * games. With `BATTLESNAKE=http://…`, it plays duels against that server instead of `medium`.
 */
import { askServer } from "../src/cli/arena/askServer.ts";
import { battlesnakeApi } from "../src/games/snake-battle/battlesnake.ts";
import { snakeBattle } from "../src/games/snake-battle/game.ts";
import type { SnakeBattleView } from "../src/games/snake-battle/rules.ts";
import { createBot, startMatch } from "../src/library.ts";
import { meanOf, processorMs, report, seedsFrom } from "./figures.ts";

type Rival = (view: SnakeBattleView) => string | Promise<string>;
type RivalMaker = (seed: number) => Rival;

const PEER = process.env.BATTLESNAKE;
const GAMES = Number(process.env.GAMES ?? (PEER ? 200 : 100));
/** The peer gets all the time that it takes, so that a busy machine costs it no game. */
const PATIENCE_MS = 60_000;

export async function run(): Promise<void> {
  if (PEER) return measure(`duels against ${PEER}`, 2, (seed) => peerAt(PEER, seed), 50);

  const medium: RivalMaker = (seed) => createBot(snakeBattle, "medium", seed);
  await measure("duels against medium", 2, medium, 90);
  await measure("games against three medium", 4, medium, 70);
}

function peerAt(address: string, seed: number): Rival {
  const { requestFor, moveIn, timeoutMs } = battlesnakeApi;
  const match = { id: `bench-${seed}`, timeoutMs, seats: [{ name: "one" }, { name: "two" }] };
  const post = (path: string, view: SnakeBattleView): ReturnType<typeof askServer> =>
    askServer(address, { path, body: requestFor(view, match), timeoutMs: PATIENCE_MS });

  return async (view) => {
    if (view.turn === 0) await post("start", view);
    const reply = await post("move", view);
    const move = moveIn(reply.answer);
    if (!move) throw new Error(`${address} gave no move: ${JSON.stringify(reply)}`);
    return move;
  };
}

async function measure(
  name: string,
  players: number,
  makeRival: RivalMaker,
  atLeast: number,
): Promise<void> {
  const points: number[] = [];
  const times: number[] = [];

  for (const seed of seedsFrom(1, GAMES)) {
    const match = startMatch(snakeBattle, { players }, seed);
    const ownSeat = seed % players;
    const best = createBot(snakeBattle, "best", seed);
    const rivals = match.seats.map((seat) => makeRival(seed * players + seat));

    while (!match.outcome) {
      const [seat] = match.toMove;
      const view = match.view(seat);
      match.play(seat === ownSeat ? withTime(() => best(view), times) : await rivals[seat](view));
    }

    const { winners, ranks } = match.outcome;
    const isDraw = winners.length === 0 && ranks?.[ownSeat] === 1;
    points.push(isDraw ? 50 : 100 * Number(winners.includes(ownSeat)));
  }

  report({ name: `${GAMES} ${name}, score`, ...meanOf(points), unit: "%", decimals: 1, atLeast });
  const { value } = meanOf(times);
  report({ name: "best, processor time a move", value, unit: "ms", decimals: 1, atMost: 30 });
}

function withTime(decide: () => string, times: number[]): string {
  const before = processorMs();
  const move = decide();
  times.push(processorMs() - before);
  return move;
}
