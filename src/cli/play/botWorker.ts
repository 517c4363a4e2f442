/** A bot that thinks on a thread of its own, so that keys and Ctrl-C are heard meanwhile. */
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { Game } from "../../core/game.ts";
import { createBot } from "../../library.ts";
import type { Answer, MoveRequest, ThreadData } from "./botThread.ts";

export interface BotWorker {
  /** Starts thinking about `view`, and says whether `moveFor` would answer at once. */
  isReady(view: unknown): boolean;
  moveFor(view: unknown): string;
}

/** Makes the bot of one match. Without a seed, it draws one. */
export type BotWorkerMaker = (game: Game, name: string, seed?: number) => BotWorker;

export const onThisThread: BotWorkerMaker = (game, name, seed) => ({
  isReady: () => true,
  moveFor: createBot(game, name, seed),
});

/** All its bots share one thread, which keeps the latest bot of each seat. */
export function onAnotherThread(): BotWorkerMaker {
  const { port1: port, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const workerData: ThreadData = { port: port2, answered };
  const script = new URL("./botThread.js", import.meta.url);
  new Worker(script, { workerData, transferList: [port2] }).unref();

  let asked = 0;
  /** The view that the thread was last asked about, until its answer is taken. */
  let askedView = "";
  return (game, name, seed) => {
    let isNew = true;

    function isReady(view: unknown): boolean {
      const position = JSON.stringify(view);
      if (isNew || position !== askedView) {
        const newBot = isNew ? { game: game.id, name, seed } : undefined;
        port.postMessage({ newBot, view } satisfies MoveRequest);
        askedView = position;
        isNew = false;
        asked++;
      }
      return Atomics.load(answered, 0) === asked;
    }

    function moveFor(view: unknown): string {
      isReady(view);
      for (let count = 0; count < asked; count = Atomics.load(answered, 0)) {
        Atomics.wait(answered, 0, count);
      }
      askedView = "";

      // Any before the last are about positions that were undone.
      let answer: Answer | undefined;
      for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) {
        answer = next.message;
      }
      if (typeof answer !== "string") throw answer;
      return answer;
    }

    return { isReady, moveFor };
  };
}
