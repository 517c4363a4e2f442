import { chancesOf } from "../chances.ts";
import { type Intel, unknownCells } from "../intel.ts";

/** The well-known shooter: the cells that the most placements cover, with no plan beyond that. */
export function densestCells(intel: Intel): number[] {
  const { ships, ofWounded } = chancesOf(intel);
  const open = unknownCells(intel);
  const densities = open.map((cell) =>
    intel.wounds.length > 0
      ? ofWounded[cell]
      : ships.reduce((sum, { fits }) => sum + fits.counts[cell], 0),
  );

  const highest = Math.max(...densities);
  return open.filter((_, index) => densities[index] === highest);
}
