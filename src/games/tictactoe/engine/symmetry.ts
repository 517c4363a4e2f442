/** The ways to turn or mirror a board. Moves that one of them swaps are worth exactly the same. */
import type { TictactoeView } from "../rules.ts";

/** A cell and its mirror images, by every symmetry that leaves the marks as they are. In order. */
export function twinsOf({ setup, cells }: TictactoeView, cell: number): number[] {
  const { width, height } = setup;
  const twins = new Set<number>();

  // Three bits choose a symmetry. Only a square can swap its rows with its columns.
  for (let symmetry = 0; symmetry < (width === height ? 8 : 4); symmetry++) {
    const imageOf = (each: number): number => {
      const [row, column] = [Math.floor(each / width), each % width];
      const down = symmetry & 1 ? height - 1 - row : row;
      const across = symmetry & 2 ? width - 1 - column : column;
      return symmetry & 4 ? across * width + down : down * width + across;
    };
    if (cells.every((mark, each) => !mark || mark === cells[imageOf(each)]))
      twins.add(imageOf(cell));
  }
  return [...twins].sort((one, other) => one - other);
}
