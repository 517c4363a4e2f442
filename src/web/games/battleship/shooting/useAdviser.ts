/** The strongest bot's advice, worked out in a worker so that the page stays quick. */

import type { Remote } from "comlink";
import { useMemo } from "preact/hooks";
import type { Radar } from "../../../../games/battleship/radar.ts";
import type { BattleshipView } from "../../../../games/battleship/view.ts";
import { useWorker } from "../../../kit/useWorker.ts";
import type { AdviserApi } from "./adviser.worker.ts";

function spawnAdviser(): Worker {
  return new Worker(new URL("./adviser.worker.ts", import.meta.url), { type: "module" });
}

/** The last scan stays up until the next is ready, so that the heat map does not blink. */
export function useRadar(view: BattleshipView, on: boolean): Radar | undefined {
  const scanning = on && view.phase === "shooting";
  const scan = useWorker(spawnAdviser, scanning ? view : null, (adviser: Remote<AdviserApi>) =>
    adviser.scan(view),
  );

  const shown = useMemo((): { radar?: Radar } => ({}), [scanning, view.seat]);
  if (scan) shown.radar = scan;
  return shown.radar;
}

/** After the end: the shots that `best` takes to sink the fleet that this seat fired at. */
export function useBestBotShots(view: BattleshipView, on: boolean): number | undefined {
  return useWorker(spawnAdviser, on && view.outcome ? view : null, (adviser: Remote<AdviserApi>) =>
    adviser.measure(view),
  );
}
