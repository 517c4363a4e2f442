import { expose } from "comlink";
import { bestBotShots, scan } from "../../../../games/battleship/radar.ts";
import type { BattleshipView } from "../../../../games/battleship/view.ts";

function measure({ setup, enemyFleet }: BattleshipView): number | undefined {
  return enemyFleet?.length ? bestBotShots(setup, enemyFleet) : undefined;
}

const api = { scan, measure };
export type AdviserApi = typeof api;
expose(api);
