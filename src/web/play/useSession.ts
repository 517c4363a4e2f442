/** A session's life in a page: the events that it must hear of, and its bots. */

import type { Remote } from "comlink";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { drawSeed } from "../../library.ts";
import { useWorker } from "../kit/useWorker.ts";
import type { BotsApi } from "./bots.worker.ts";
import type { SessionPlan } from "./plans.ts";
import { Session } from "./session.ts";
import type { WebGame } from "./webGame.ts";

/** Takes up the saved match if there is one, and else starts a new one. The plan is made once. */
export function useSession<Setup, View>(
  makePlan: () => SessionPlan<Setup, View>,
): Session<Setup, View> {
  const [session] = useState(() => new Session(makePlan()));

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const save = (): void => session.save();
    const takeOver = (): void => session.takeOver();
    const onVisibilityChange = (): void => (document.hidden ? save() : takeOver());

    function onStorage({ newValue }: StorageEvent): void {
      // A long match is slow to read, so a hidden tab only notes that it has ended.
      const isWorthReading = !document.hidden || newValue === null;
      if (isWorthReading && !session.match.outcome) session.catchUp();
    }

    addEventListener("storage", onStorage, { signal });
    addEventListener("pagehide", save, { signal });
    addEventListener("blur", save, { signal });
    document.addEventListener("visibilitychange", onVisibilityChange, { signal });
    for (const name of ["focus", "pageshow", "pointerdown", "keydown"]) {
      addEventListener(name, takeOver, { signal, capture: name !== "focus" });
    }
    return () => {
      listening.abort();
      save();
    };
  }, [session]);

  return session;
}

export function spawnBots(): Worker {
  return new Worker(new URL("./bots.worker.ts", import.meta.url), { type: "module" });
}

/** Has the game's own bots, in a worker, move on their turns. A stale reply is dropped. */
export function useBots<Setup, View>(
  session: Session<Setup, View>,
  pauseMs: WebGame<Setup, View>["botPauseMs"],
): void {
  const { match, matchKey, botToMove: seat, isFollowing } = session;
  const seed = useMemo(drawSeed, [matchKey]);

  const turn = useMemo(() => {
    if (seat === undefined || isFollowing || !pauseMs) return null;
    const player = session.players[seat];
    if (player.kind !== "bot") return null;
    const view = session.view(seat);
    return { seat, name: player.name, view, dueAt: performance.now() + pauseMs(view) };
  }, [session.view(), isFollowing]);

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
