import type { Remote } from "comlink";
import { useEffect, useMemo } from "preact/hooks";
import type { Seat } from "../../core/game.ts";
import { drawSeed } from "../../library.ts";
import { useWorker } from "../kit/useWorker.ts";
import type { BotsApi } from "./bots.worker.ts";
import type { Session } from "./session.ts";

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
  const { match } = session;
  // Each match gets a bot seed of its own.
  const seed = useMemo(drawSeed, [match]);

  const turn = useMemo(() => {
    if (!bot || !match.toMove.includes(bot.seat)) return null;
    return { ...bot, view: session.view(bot.seat), dueAt: performance.now() + bot.pauseMs };
  }, [session.revision, bot?.name, bot?.seat]);

  const reply = useWorker(spawnBots, turn, (bots: Remote<BotsApi>, { name, view }) =>
    bots.decide({ gameId: match.game.id, name, seed }, view),
  );

  useEffect(() => {
    if (!turn || reply === undefined) return;
    const timer = setTimeout(() => {
      if (session.view(turn.seat) === turn.view) session.play(reply, turn.seat);
    }, turn.dueAt - performance.now());
    return () => clearTimeout(timer);
  }, [session, turn, reply]);
}
