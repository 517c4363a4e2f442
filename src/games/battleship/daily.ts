/** The day's fleet: a solo match in which some shots are already fired, so that it is short. */
import type { DailyPuzzles, Day, Puzzle } from "../../core/daily.ts";
import { createRandom, pickOne, randomBelow, SEED_COUNT, shuffled } from "../../core/random.ts";
import { bestBotShots } from "./radar.ts";
import { hiddenFleet, shipAt } from "./rules.ts";
import { CELL_NAMES, CELLS } from "./sea.ts";
import { type BattleshipSetup, parseSetup } from "./setup.ts";
import { type BattleshipView, describeShip } from "./view.ts";

interface Weekday extends Pick<BattleshipSetup, "fleet" | "touching"> {
  /** How many cells of open water are already marked. */
  readonly misses: number;
  /** How many ships already have one hit. */
  readonly hits: number;
}

/** From Monday. A date's puzzle must never change, and so neither may these. */
const WEEK: readonly Weekday[] = [
  { fleet: "small", touching: false, misses: 52, hits: 2 },
  { fleet: "small", touching: false, misses: 46, hits: 1 },
  { fleet: "small", touching: true, misses: 38, hits: 1 },
  { fleet: "classic", touching: false, misses: 34, hits: 2 },
  { fleet: "classic", touching: false, misses: 26, hits: 1 },
  { fleet: "classic", touching: true, misses: 26, hits: 1 },
  { fleet: "classic", touching: true, misses: 20, hits: 0 },
];

function puzzleOf(day: Day): Puzzle<BattleshipSetup> {
  const { fleet, touching, misses, hits } = WEEK[day % WEEK.length];
  const random = createRandom(day, "daily fleet");
  const setup = parseSetup({ fleet, touching });
  const seed = randomBelow(random, SEED_COUNT);

  const ships = hiddenFleet(setup, seed);
  const water = CELLS.filter((cell) => !shipAt(ships, cell));
  const missed = shuffled(random, water).slice(0, misses);
  const wounded = shuffled(random, ships).slice(0, hits);
  const struck = wounded.map(({ cells }) => pickOne(random, cells));
  return { setup, seed, opening: [...missed, ...struck].map((cell) => CELL_NAMES[cell]) };
}

export const daily: DailyPuzzles<BattleshipSetup, BattleshipView> = {
  puzzleOf,

  resultOf({ opening }, match) {
    const { outcome, shots } = match.view();
    if (!outcome) return null;
    return { isSolved: outcome.reason === "sunk", count: shots.length - opening.length };
  },

  countToMatch({ setup, seed, opening }) {
    return bestBotShots(setup, hiddenFleet(setup, seed).map(describeShip), opening);
  },
};
