import { createRandom } from "../../core/random.ts";
import { bots } from "./bots/bots.ts";
import { placeFleet } from "./fleet.ts";
import { cellNamed } from "./intel.ts";
import { squareOf } from "./sea.ts";
import type { BattleshipSetup } from "./setup.ts";
import type { Anchor } from "./ships.ts";
import { shotsNeeded } from "./trial.ts";
import type { Ship } from "./view.ts";

/** The same fleet always gives the same number. `ships` are in fleet order, as a view has them. */
export function shotsBestNeeds(setup: BattleshipSetup, ships: readonly Ship[]): number {
  const anchors = ships.map(({ cells }): Anchor => {
    const [first, second] = cells.map(cellNamed);
    return { ...squareOf(first), direction: second === first + 1 ? "h" : "v" };
  });
  return shotsNeeded(bots.best(createRandom(0, "yardstick")), setup, placeFleet(setup, anchors));
}
