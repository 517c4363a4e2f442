import { chancesOf } from "../chances.ts";
import { type Intel, unknownCells } from "../intel.ts";

export function bestCell(intel: Intel): number {
  const { ships, ofWounded } = chancesOf(intel);
  const worth = (cell: number): number =>
    ships.reduce((sum, { fits }) => sum + fits.counts[cell], ofWounded[cell] * 1000);
  return unknownCells(intel).reduce((best, cell) => (worth(cell) > worth(best) ? cell : best));
}
