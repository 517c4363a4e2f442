import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../../core/game.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { BackgroundWorker } from "../../kit/backgroundWorker.ts";
import { showNotice } from "../../kit/notices.ts";
import { inLanguage } from "../../kit/settings.ts";
import type { BotsApi } from "../../play/bots.worker.ts";
import { spawnBots } from "../../play/useSession.ts";
import type { AskBot } from "./thinkingBot.ts";

/** A worker for each seat that is asked, so that the bots think side by side. */
export function useBotWorkers(): AskBot {
  const [workers] = useState(() => new Map<Seat, BackgroundWorker<BotsApi>>());

  function stopAll(): void {
    for (const worker of workers.values()) worker.stop();
  }
  useEffect(() => stopAll, []);

  return async (order, view) => {
    const worker = workers.get(view.seat) ?? new BackgroundWorker<BotsApi>(spawnBots);
    workers.set(view.seat, worker);
    try {
      return await worker.run((bots) => bots.decide(order, view));
    } catch (error) {
      showNotice(() => inLanguage(frameMessages).workerFailed);
      throw error;
    }
  };
}
