/** What the best bot can tell a player: chances, its weights, a hint, and its own score on a fleet. */
import { createRandom } from "../../core/random.ts";
import { worthOfShots } from "./bots/best.ts";
import { bots } from "./bots/bots.ts";
import { chancesOf } from "./chances.ts";
import { placeFleet } from "./fleet.ts";
import { cellNamed, knowledgeOf, UNKNOWN } from "./knowledge.ts";
import { CELL_NAMES, CELLS, squareOf } from "./sea.ts";
import type { BattleshipSetup } from "./setup.ts";
import type { Anchor } from "./ships.ts";
import { shotsNeeded } from "./shotsNeeded.ts";
import type { BattleshipView, Ship } from "./view.ts";

/** By cell, the chance that a shot there hits; 0 where one has been fired. */
export function shotChances(view: BattleshipView): number[] {
  const known = knowledgeOf(view);
  const { ships, ofWounded } = chancesOf(known);

  return CELLS.map((cell) => {
    if (known.cells[cell] !== UNKNOWN) return 0;

    let chance = ofWounded[cell];
    for (const { fits, unfound } of ships) {
      if (unfound > 0) chance += (unfound * fits.counts[cell]) / fits.hidden.length;
    }
    return Math.min(chance, 1);
  });
}

export interface Radar {
  /** By cell, from 0 to 1: the chance that a shot there hits. */
  readonly chances: readonly number[];
  /** By cell, from 0 to 1: what `best` thinks a shot there is worth, a miss's lesson included. */
  readonly weights: readonly number[];
  /** The cell that weighs most. `best` plans ahead, so it is not always the likeliest. */
  readonly hint: string;
}

export function scan(view: BattleshipView): Radar {
  const known = knowledgeOf(view);
  const worth = worthOfShots(known);
  const open = CELLS.map((cell) => (known.cells[cell] === UNKNOWN ? worth[cell] : 0));
  const highest = Math.max(...open);
  return {
    chances: shotChances(view),
    weights: open.map((value) => value / highest),
    hint: CELL_NAMES[open.indexOf(highest)],
  };
}

/** The shots that `best` takes to sink these ships, given in fleet order. It never varies. */
export function bestBotShots(
  setup: BattleshipSetup,
  ships: readonly Ship[],
  opening: readonly string[] = [],
): number {
  const anchors = ships.map(({ cells }): Anchor => {
    const [first, second] = cells.map(cellNamed);
    return { ...squareOf(first), direction: second === first + 1 ? "h" : "v" };
  });
  const bot = bots.best(createRandom(0, "yardstick"));
  return shotsNeeded(bot, setup, placeFleet(setup, anchors), opening);
}
