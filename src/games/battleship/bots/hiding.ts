import type { Random } from "../../../core/game.ts";
import { pickOne } from "../../../core/random.ts";
import { chancesOf } from "../chances.ts";
import { type Fleet, randomFleet } from "../fleet.ts";
import { type Knowledge, knowledgeOf, unknownCells } from "../knowledge.ts";
import { CELL_NAMES } from "../sea.ts";
import type { BattleshipSetup } from "../setup.ts";
import { shotsNeeded } from "../shotsNeeded.ts";
import type { BattleshipView } from "../view.ts";

/** No layout gets more than this many times as likely as by chance, so it is hard to predict. */
const CANDIDATES = 6;
/** With one game each, luck would decide which fleet looks best. */
const GAMES_EACH = 2;

/** Draws a few fleets at random, and keeps the one that a density shooter takes longest to sink. */
export function wellHiddenFleet(setup: BattleshipSetup, random: Random): Fleet {
  const shooter = (view: BattleshipView): string =>
    CELL_NAMES[pickOne(random, densestCells(knowledgeOf(view)))];

  const candidates = Array.from({ length: CANDIDATES }, () => {
    const fleet = randomFleet(setup, random);
    let shots = 0;
    for (let game = 0; game < GAMES_EACH; game++) shots += shotsNeeded(shooter, setup, fleet);
    return { fleet, shots };
  });
  return candidates.reduce((best, other) => (other.shots > best.shots ? other : best)).fleet;
}

/** The well-known shooter: the cells that the most placements cover, with no plan beyond that. */
export function densestCells(known: Knowledge): number[] {
  const { ships, ofWounded } = chancesOf(known);
  const open = unknownCells(known);
  const densities = open.map((cell) =>
    known.wounds.length > 0
      ? ofWounded[cell]
      : ships.reduce((sum, { fits }) => sum + fits.counts[cell], 0),
  );

  const highest = Math.max(...densities);
  return open.filter((_, index) => densities[index] === highest);
}
