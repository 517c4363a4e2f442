/** The best shooter beside a density shooter on the same fleets, and how well it hides its own. */
import { playOut } from "../src/core/bots.ts";
import { createRandom } from "../src/core/random.ts";
import { densestCells, wellHiddenFleet } from "../src/games/battleship/bots/hiding.ts";
import { knowledgeOf } from "../src/games/battleship/knowledge.ts";
import { CELL_NAMES } from "../src/games/battleship/sea.ts";
import { shotsNeeded } from "../src/games/battleship/shotsNeeded.ts";
import {
  type BattleshipSetup,
  type BattleshipView,
  type Bot,
  battleship,
  createBot,
  startMatch,
} from "../src/index.ts";
import { meanOf, percentile, report, seedsFrom, timed } from "./figures.ts";

type Shooter = Bot<BattleshipView>;

const SEEDS = seedsFrom(1, Number(process.env.GAMES ?? 30_000));
const FEW_SEEDS = SEEDS.slice(0, 1000);
const TARGETS = { classic: 44.1, small: 36.4 };

const density: Shooter = (view) => CELL_NAMES[densestCells(knowledgeOf(view))[0]];

function soloShots(shooter: Shooter, fleet: BattleshipSetup["fleet"], seed: number): number {
  const match = startMatch(battleship, { fleet }, seed);
  playOut(match, [shooter], CELL_NAMES.length);
  return match.moves.length;
}

function shotsAgainstFleetOfBest(fleet: BattleshipSetup["fleet"], seed: number): number {
  const setup = battleship.parseSetup({ fleet });
  return shotsNeeded(density, setup, wellHiddenFleet(setup, createRandom(seed, "bot")));
}

export function run(): void {
  for (const fleet of ["classic", "small"] as const) {
    const times: number[] = [];
    const best = SEEDS.map((seed) =>
      soloShots(timed(createBot(battleship, "best", seed), times), fleet, seed),
    );
    const baseline = SEEDS.map((seed) => soloShots(density, fleet, seed));
    const gains = baseline.map((shots, game) => shots - best[game]);
    const shots = { unit: "shots", decimals: 2 };

    report({ name: `${fleet}: best`, ...meanOf(best), ...shots, atMost: TARGETS[fleet] });
    report({ name: `${fleet}: density`, ...meanOf(baseline), ...shots });
    report({ name: `${fleet}: gain, paired by fleet`, ...meanOf(gains), ...shots });
    for (const name of ["medium", "easy"]) {
      const needed = FEW_SEEDS.map((seed) =>
        soloShots(createBot(battleship, name, seed), fleet, seed),
      );
      report({ name: `${fleet}: ${name}`, ...meanOf(needed), ...shots });
    }

    const hidden = FEW_SEEDS.map((seed) => shotsAgainstFleetOfBest(fleet, seed));
    report({
      name: `${fleet}: density, against fleets that best placed`,
      ...meanOf(hidden),
      ...shots,
    });

    const time = { unit: "ms", decimals: 3 };
    report({
      name: `${fleet}: time of a shot, mean`,
      value: meanOf(times).value,
      ...time,
      atMost: 1,
    });
    report({
      name: `${fleet}: time of a shot, 99th percentile`,
      value: percentile(times, 0.99),
      ...time,
      atMost: 50,
    });
  }
}
