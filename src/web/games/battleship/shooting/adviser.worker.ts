import { expose } from "comlink";
import { bestShot, shotChances } from "../../../../games/battleship/radar.ts";
import type { BattleshipView } from "../../../../games/battleship/view.ts";
import { shotsBestNeeds } from "../../../../games/battleship/yardstick.ts";
import type { Radar } from "../chart.ts";

function scan(view: BattleshipView): Radar {
  return { chances: shotChances(view), hint: bestShot(view) };
}

function measure({ setup, enemyFleet }: BattleshipView): number | undefined {
  return enemyFleet?.length ? shotsBestNeeds(setup, [...enemyFleet]) : undefined;
}

const api = { scan, measure };
export type AdviserApi = typeof api;
expose(api);
