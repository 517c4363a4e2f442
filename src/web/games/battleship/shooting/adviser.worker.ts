import { expose } from "comlink";
import { bestBotShots, bestShot, shotChances } from "../../../../games/battleship/radar.ts";
import type { BattleshipView } from "../../../../games/battleship/view.ts";
import type { Radar } from "../chart.ts";

function scan(view: BattleshipView): Radar {
  return { chances: shotChances(view), hint: bestShot(view) };
}

function measure({ setup, enemyFleet }: BattleshipView): number | undefined {
  return enemyFleet?.length ? bestBotShots(setup, enemyFleet) : undefined;
}

const api = { scan, measure };
export type AdviserApi = typeof api;
expose(api);
