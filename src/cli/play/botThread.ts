/** The thread that botWorker.ts starts. */
import { type MessagePort, workerData } from "node:worker_threads";
import type { Bot, Game, Seat, SeatView } from "../../core/game.ts";
import { type GameId, games } from "../../games/registry.ts";
import { createBot } from "../../library.ts";

export interface ThreadData {
  readonly port: MessagePort;
  /** Counts the answers, in memory that the asker can wait on. */
  readonly answered: Int32Array;
}

export interface MoveRequest {
  /** With a match's first question. */
  readonly newBot?: { readonly game: string; readonly name: string; readonly seed?: number };
  readonly view: unknown;
}

export type Answer = string | Error;

const { port, answered }: ThreadData = workerData;
const bots: Record<Seat, Bot<unknown>> = {};

function answer({ newBot, view }: MoveRequest): Answer {
  try {
    const { seat } = view as SeatView;
    if (newBot)
      bots[seat] = createBot(games[newBot.game as GameId] as Game, newBot.name, newBot.seed);
    return bots[seat](view);
  } catch (error) {
    return error as Error;
  }
}

port.on("message", (question: MoveRequest) => {
  port.postMessage(answer(question));
  Atomics.add(answered, 0, 1);
  Atomics.notify(answered, 0);
});
