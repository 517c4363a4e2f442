/** The letters and digits round the sea. All four sides have them, so some are always near. */
import { rowLetter } from "../../../core/notation.ts";
import { SEA_SIZE, type Square } from "../../../games/battleship/sea.ts";

/** Cells from the edge of the sea to the middle of a label. */
export const LABEL_GAP = 0.42;

export interface Label extends Square {
  readonly text: string;
}

const SIDES = [-0.5 - LABEL_GAP, SEA_SIZE - 0.5 + LABEL_GAP];
const LINES = Array.from({ length: SEA_SIZE }, (_, line) => line);

export const LABELS: readonly Label[] = SIDES.flatMap((side) => [
  ...LINES.map((row) => ({ text: rowLetter(row), row, column: side })),
  ...LINES.map((column) => ({ text: String(column), row: side, column })),
]);
