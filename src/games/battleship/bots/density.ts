import { chancesOf } from "../chances.ts";
import { type Knowledge, unknownCells } from "../knowledge.ts";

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
