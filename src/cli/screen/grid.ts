/** A board of cells under numbers and beside letters. */
import { stripVTControlCharacters } from "node:util";
import { rowLetter } from "../../core/notation.ts";
import { bold, inverse, paint } from "./paint.ts";
import { type Picture, rowsOf } from "./picture.ts";

/** What a cell's sign is wrapped in, so that it stands out without colour too. */
const BRACKETS = { cursor: "[]", latest: "()", winning: "**", none: "  " } as const;
export type Emphasis = keyof typeof BRACKETS;

/** Three columns wide, given a sign of one. */
export function cellOf(sign: string, emphasis: Emphasis): string {
  const [open, close] = BRACKETS[emphasis];
  if (emphasis === "cursor") return bold(open + sign + close);
  if (emphasis !== "winning") return open + sign + close;
  return inverse(paint("green", open + stripVTControlCharacters(sign) + close));
}

function numbers(width: number, first: number): string[] {
  return Array.from({ length: width }, (_, column) => `${String(first + column).padStart(2)} `);
}

export function drawGrid(cells: readonly string[], width: number, firstNumber: number): Picture {
  const rows = rowsOf(cells, width).map(
    (row, index) => `${paint("grey", rowLetter(index))} ${row.join("")}`,
  );
  return [paint("grey", `  ${numbers(width, firstNumber).join("")}`), ...rows];
}

/** With lines between the cells, as on paper. */
export function drawRuledGrid(cells: readonly string[], width: number): Picture {
  const rule = paint("grey", `  ${Array(width).fill("─────").join("┼")}`);
  const rows = rowsOf(cells, width).flatMap((row, index) => [
    rule,
    `${paint("grey", rowLetter(index))}  ${row.join(paint("grey", " │ "))} `,
  ]);
  return [paint("grey", `   ${numbers(width, 1).join("   ")}`), ...rows.slice(1)];
}
