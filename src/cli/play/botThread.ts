/** The far end of botWorker.ts. */
import { type MessagePort, workerData } from "node:worker_threads";
import type { Bot, Game } from "../../core/game.ts";
import { type GameId, games } from "../../games/registry.ts";
import { createBot } from "../../library.ts";

export interface Wires {
  readonly port: MessagePort;
  /** Counts the answers, in memory that the asker can wait on. */
  readonly answered: Int32Array;
}

export interface Question {
  /** With a match's first question. */
  readonly newBot?: { readonly game: string; readonly name: string; readonly seed?: number };
  readonly view: unknown;
}

export type Answer = string | Error;

const { port, answered }: Wires = workerData;
let bot: Bot<unknown>;

function answer({ newBot, view }: Question): Answer {
  try {
    if (newBot) bot = createBot(games[newBot.game as GameId] as Game, newBot.name, newBot.seed);
    return bot(view);
  } catch (error) {
    return error as Error;
  }
}

port.on("message", (question: Question) => {
  port.postMessage(answer(question));
  Atomics.add(answered, 0, 1);
  Atomics.notify(answered, 0);
});
