import type { Random } from "../../../core/game.ts";
import { pickOne } from "../../../core/random.ts";
import { type Fleet, randomFleet } from "../fleet.ts";
import { intelOf } from "../intel.ts";
import { CELL_NAMES } from "../sea.ts";
import type { BattleshipSetup } from "../setup.ts";
import { shotsNeeded } from "../trial.ts";
import type { BattleshipView } from "../view.ts";
import { densestCells } from "./density.ts";

/** No layout can be more than this many times as likely as by chance, which bounds any habit. */
const CANDIDATES = 6;
/** One game would mostly reward the shooter's bad luck. */
const GAMES_EACH = 2;

/** Draws a few fleets at random, and keeps the one that a density shooter takes longest to sink. */
export function wellHiddenFleet(setup: BattleshipSetup, random: Random): Fleet {
  const shooter = (view: BattleshipView): string =>
    CELL_NAMES[pickOne(random, densestCells(intelOf(view)))];

  const candidates = Array.from({ length: CANDIDATES }, () => {
    const fleet = randomFleet(setup, random);
    let shots = 0;
    for (let game = 0; game < GAMES_EACH; game++) shots += shotsNeeded(shooter, setup, fleet);
    return { fleet, shots };
  });
  return candidates.reduce((best, other) => (other.shots > best.shots ? other : best)).fleet;
}
