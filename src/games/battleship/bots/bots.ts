import type { Bot, BotFactory, Random } from "../../../core/game.ts";
import { pickOne, randomBelow } from "../../../core/random.ts";
import { type Fleet, randomFleet } from "../fleet.ts";
import { cellNamed, knowledgeOf } from "../knowledge.ts";
import { formatPlacement } from "../notation.ts";
import { CELL_NAMES, CELLS } from "../sea.ts";
import type { BattleshipSetup } from "../setup.ts";
import type { BattleshipView } from "../view.ts";
import { bestCell } from "./best.ts";
import { wellHiddenFleet } from "./hiding.ts";
import { easyCell, mediumCell } from "./simple.ts";

type Placer = (setup: BattleshipSetup, random: Random) => Fleet;

function botOf(
  random: Random,
  place: Placer,
  aim: (view: BattleshipView) => number,
): Bot<BattleshipView> {
  return (view) => {
    if (view.phase !== "placing") return CELL_NAMES[aim(view)];
    return formatPlacement(place(view.setup, random).map((ship) => ship.anchor));
  };
}

function untriedCells({ shots }: BattleshipView): number[] {
  const tried = new Set(shots.map(({ cell }) => cellNamed(cell)));
  return CELLS.filter((cell) => !tried.has(cell));
}

export const bots: Readonly<Record<string, BotFactory<BattleshipView>>> = {
  random: (random) => botOf(random, randomFleet, (view) => pickOne(random, untriedCells(view))),
  easy: (random) => botOf(random, randomFleet, (view) => easyCell(knowledgeOf(view), random)),
  medium(random) {
    const colour = randomBelow(random, 2);
    return botOf(random, randomFleet, (view) => mediumCell(knowledgeOf(view), random, colour));
  },
  best: (random) => botOf(random, wellHiddenFleet, (view) => bestCell(knowledgeOf(view), random)),
};
