import type { Bot } from "../../core/game.ts";
import type { Fleet } from "./fleet.ts";
import { parseMove } from "./notation.ts";
import { type BattleshipState, play } from "./rules.ts";
import type { BattleshipSetup } from "./setup.ts";
import { type BattleshipView, view } from "./view.ts";

/**
 * Has a bot play a solo game against a given fleet. It sees only its view.
 * The shots of `opening` are fired for it first, and do not count.
 */
export function shotsNeeded(
  bot: Bot<BattleshipView>,
  setup: BattleshipSetup,
  fleet: Fleet,
  opening: readonly string[] = [],
): number {
  let state: BattleshipState = {
    setup: { ...setup, mode: "solo" },
    waters: { 0: { fleet: [], struck: [] }, 1: { fleet, struck: [] } },
    turn: 0,
    outcome: null,
  };
  for (const shot of opening) state = play(state, 0, parseMove(shot));
  while (!state.outcome) state = play(state, 0, parseMove(bot(view(state, 0))));
  return state.waters[1].struck.length - opening.length;
}
