import { errorMaker } from "../../core/errors.ts";
import type { TictactoeSetup } from "./grid.ts";

export const tictactoeSentences = {
  "cell-taken": ({ cell }: { cell: string }): string => `${cell} is already taken.`,
  "line-too-long": ({ width, height, line }: TictactoeSetup): string =>
    `A line of ${line} does not fit on a ${width}×${height} board.`,
};

export const tictactoeError = errorMaker(tictactoeSentences);
