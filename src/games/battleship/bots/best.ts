/**
 * The strongest shooter. Every ship's cell must be shot anyway, so it tries to miss as little as it
 * can. A miss costs less where the hunt for the other ships would have fired too.
 */
import type { Random } from "../../../core/game.ts";
import { pickOne } from "../../../core/random.ts";
import { chancesOf } from "../chances.ts";
import { type Knowledge, unknownCells } from "../knowledge.ts";
import { CELLS } from "../sea.ts";
import { huntWorth } from "./hunt.ts";
import { lastShipWorth } from "./lastShip.ts";

/** Tuned by simulation: how much less a miss costs on the best cell for hunting. */
const HUNT_REFUND = 0.78;
/** The chance of finding another ship, in proportion to the hunt's worth. */
const STRAY_HIT = 0.05;
/** How far a likely hit is favoured beyond its chance: 0 goes by chance and 1 by odds. */
const BOLDNESS = 0.65;

/** Shots this close to the best count as equal. Any of the many such openings is as strong. */
const OPENING_MARGIN = 0.2;
const ROUNDING_MARGIN = 1e-9;

/** The cells that are equally best. */
export function bestCells(known: Knowledge): number[] {
  const worth = worthOfShots(known);
  const open = unknownCells(known);
  const margin = open.length === CELLS.length ? OPENING_MARGIN : ROUNDING_MARGIN;
  const enough = Math.max(...open.map((cell) => worth[cell])) * (1 - margin);
  return open.filter((cell) => worth[cell] >= enough);
}

export function bestCell(known: Knowledge, random: Random): number {
  return pickOne(random, bestCells(known));
}

function worthOfShots(known: Knowledge): Float64Array {
  const chances = chancesOf(known);
  const isHunting = known.wounds.length === 0;
  if (isHunting && chances.ships.length === 1) return lastShipWorth(chances.ships[0].fits);

  const hunt = huntWorth(known, chances);
  if (isHunting) return hunt;

  return chances.ofWounded.map((chance, cell) => {
    const waste = (1 - BOLDNESS * chance) * (1 - HUNT_REFUND * hunt[cell]);
    return (chance + STRAY_HIT * hunt[cell]) / waste;
  });
}
