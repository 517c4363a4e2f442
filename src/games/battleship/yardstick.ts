/** How many shots a shooter needs against a fleet that is known. */
import type { Bot } from "../../core/game.ts";
import { createRandom } from "../../core/random.ts";
import { bots } from "./bots/bots.ts";
import { type Fleet, placeFleet } from "./fleet.ts";
import { cellNamed } from "./intel.ts";
import { parseMove } from "./notation.ts";
import { type BattleshipState, play } from "./rules.ts";
import { squareOf } from "./sea.ts";
import type { BattleshipSetup } from "./setup.ts";
import type { Anchor } from "./ships.ts";
import { type BattleshipView, type Ship, view } from "./view.ts";

/** The bot plays a solo game on that fleet, and sees only its view. */
export function shotsNeeded(
  bot: Bot<BattleshipView>,
  setup: BattleshipSetup,
  fleet: Fleet,
): number {
  let state: BattleshipState = {
    setup: { ...setup, mode: "solo" },
    waters: { 0: { fleet: [], struck: [] }, 1: { fleet, struck: [] } },
    turn: 0,
    outcome: null,
  };
  while (!state.outcome) state = play(state, 0, parseMove(bot(view(state, 0))));
  return state.waters[1].struck.length;
}

/** The same fleet always gives the same number. `ships` are in fleet order, as a view has them. */
export function shotsBestNeeds(setup: BattleshipSetup, ships: readonly Ship[]): number {
  const anchors = ships.map(({ cells }): Anchor => {
    const [first, second] = cells.map(cellNamed);
    return { ...squareOf(first), direction: second === first + 1 ? "h" : "v" };
  });
  return shotsNeeded(bots.best(createRandom(0, "yardstick")), setup, placeFleet(setup, anchors));
}
