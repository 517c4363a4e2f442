/** The cells' numbers in Watch. */
import type { Dictionary } from "../language.ts";

const en = {
  numbers: "Numbers",
  pointAtCell: "Tap a cell to see its number",
  pointAtValue: "Point at an underlined value, or tap it, to light its cell.",
  cell: (cell: string, x: number, y: number): string => `Cell ${cell}: x = ${x}, y = ${y}`,
};

const pt: typeof en = {
  numbers: "Números",
  pointAtCell: "Toque numa casa para ver o número",
  pointAtValue: "Aponte ou toque num valor sublinhado para acender a casa dele.",
  cell: (cell, x, y) => `Casa ${cell}: x = ${x}, y = ${y}`,
};

export const cellMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
