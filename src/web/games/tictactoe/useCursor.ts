import { useState } from "preact/hooks";
import type { TictactoeSetup } from "../../../games/tictactoe/grid.ts";

/** It starts in the middle, and again whenever the board changes size. */
export function useCursor({ width, height }: TictactoeSetup): [number, (cell: number) => void] {
  const [moved, setMoved] = useState({ cell: 0, width: 0, height: 0 });
  const middle = Math.floor(height / 2) * width + Math.floor(width / 2);
  const cursor = moved.width === width && moved.height === height ? moved.cell : middle;
  return [cursor, (cell) => setMoved({ cell, width, height })];
}
