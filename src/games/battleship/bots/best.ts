/**
 * The strongest shooter. Every ship's cell must be shot sooner or later, so only misses cost, and a
 * miss that the hunt would have needed anyway costs next to nothing.
 */
import type { Random } from "../../../core/game.ts";
import { pickOne } from "../../../core/random.ts";
import { chancesOf } from "../chances.ts";
import { type Intel, unknownCells } from "../intel.ts";
import { CELLS } from "../sea.ts";
import { huntWorth } from "./hunt.ts";
import { lastShipWorth } from "./lastShip.ts";

/** Tuned by simulation: the share of a miss's cost that the best hunting shot pays back. */
const HUNT_REFUND = 0.78;
/** The chance of finding another ship, in proportion to the hunt's worth. */
const STRAY_HIT = 0.05;
/** How far a likely hit is favoured beyond its chance: 0 goes by chance and 1 by odds. */
const BOLDNESS = 0.65;

/** Shots this close to the best count as equal. Any of the many such openings is as strong. */
const OPENING_MARGIN = 0.2;
const ROUNDING_MARGIN = 1e-9;

/** The cells that are equally best. */
export function bestCells(intel: Intel): number[] {
  const worth = worthOfShots(intel);
  const open = unknownCells(intel);
  const margin = open.length === CELLS.length ? OPENING_MARGIN : ROUNDING_MARGIN;
  const enough = Math.max(...open.map((cell) => worth[cell])) * (1 - margin);
  return open.filter((cell) => worth[cell] >= enough);
}

export function bestCell(intel: Intel, random: Random): number {
  return pickOne(random, bestCells(intel));
}

function worthOfShots(intel: Intel): Float64Array {
  const chances = chancesOf(intel);
  const isHunting = intel.wounds.length === 0;
  if (isHunting && chances.ships.length === 1) return lastShipWorth(chances.ships[0].fits);

  const hunt = huntWorth(intel, chances);
  if (isHunting) return hunt;

  return chances.ofWounded.map((chance, cell) => {
    const waste = (1 - BOLDNESS * chance) * (1 - HUNT_REFUND * hunt[cell]);
    return (chance + STRAY_HIT * hunt[cell]) / waste;
  });
}
