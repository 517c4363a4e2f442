import type { Bot, Random } from "../../core/game.ts";
import { pickOne } from "../../core/random.ts";
import { randomFleet } from "./fleet.ts";
import { formatPlacement } from "./notation.ts";
import { CELL_NAMES } from "./sea.ts";
import type { BattleshipView } from "./view.ts";

/** Places its fleet at random, and fires at any cell that it has not tried. */
export function randomBot(random: Random): Bot<BattleshipView> {
  return (view) => {
    if (view.phase === "placing") {
      return formatPlacement(randomFleet(view.setup, random).map((ship) => ship.anchor));
    }

    const tried = new Set(view.shots.map((shot) => shot.cell));
    const open = CELL_NAMES.filter((cell) => !tried.has(cell));
    return pickOne(random, open);
  };
}
