import { useEffect, useMemo } from "preact/hooks";
import type { Seat } from "../../core/game.ts";
import { drawSeed } from "../../library.ts";
import { frameMessages } from "../../messages/frame.ts";
import { BackgroundWorker } from "./backgroundWorker.ts";
import type { BotsApi } from "./bots.worker.ts";
import { showNotice } from "./notices.ts";
import type { Session } from "./session.ts";
import { inLanguage } from "./settings.ts";

export interface BotSeat {
  readonly name: string;
  readonly seat: Seat;
  /** The least time that a reply takes, so that the player sees their own move land first. */
  readonly pauseMs: number;
}

function spawnBots(): Worker {
  return new Worker(new URL("./bots.worker.ts", import.meta.url), { type: "module" });
}

/** Has a bot, in a worker, move whenever it is its seat's turn. A stale reply is dropped. */
export function useBotSeat<Setup, View>(session: Session<Setup, View>, bot: BotSeat | null): void {
  const { match, revision } = session;
  const worker = useMemo(() => new BackgroundWorker<BotsApi>(spawnBots), []);
  useEffect(() => () => worker.stop(), [worker]);

  // Each match gets a bot seed of its own.
  const seed = useMemo(drawSeed, [match]);
  const { name, seat, pauseMs } = bot ?? {};

  useEffect(() => {
    if (name === undefined || seat === undefined || !match.toMove.includes(seat)) return;

    const stale = new AbortController();
    const order = { gameId: match.game.id, name, seed };
    const reply = worker.run((api) => api.decide(order, match.view(seat)), stale.signal);
    const pause = new Promise((resolve) => setTimeout(resolve, pauseMs));

    Promise.all([reply, pause])
      .then(([move]) => {
        if (!stale.signal.aborted && session.revision === revision) session.play(move, seat);
      })
      .catch((error: unknown) => {
        console.error(error);
        showNotice(() => inLanguage(frameMessages).botFailed);
      });
    return () => stale.abort();
  }, [session, match, revision, worker, seed, name, seat, pauseMs]);
}
