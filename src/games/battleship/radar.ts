/** What the best bot knows, for players who ask. */
import { bestCells } from "./bots/best.ts";
import { chancesOf } from "./chances.ts";
import { intelOf, UNKNOWN } from "./intel.ts";
import { CELL_NAMES, CELLS } from "./sea.ts";
import type { BattleshipView } from "./view.ts";

/** By cell, the chance that a shot there hits; 0 where one has been fired. */
export function shotChances(view: BattleshipView): number[] {
  const intel = intelOf(view);
  const { ships, ofWounded } = chancesOf(intel);

  return CELLS.map((cell) => {
    if (intel.cells[cell] !== UNKNOWN) return 0;

    let chance = ofWounded[cell];
    for (const { fits, unfound } of ships) {
      if (unfound > 0) chance += (unfound * fits.counts[cell]) / fits.hidden.length;
    }
    return Math.min(chance, 1);
  });
}

/** Where `best` would fire. It plans ahead, so this is not always the likeliest cell. */
export function bestShot(view: BattleshipView): string {
  return CELL_NAMES[bestCells(intelOf(view))[0]];
}
