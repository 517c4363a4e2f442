/** A move is one step: `U`, `D`, `L` or `R`. */
import { squeeze, unreadableMove } from "../../core/notation.ts";
import { DIRECTIONS, type Direction } from "./board.ts";

export function parseDirection(text: string): Direction {
  const letter = squeeze(text);
  const direction = DIRECTIONS.find((candidate) => candidate === letter);
  if (!direction) throw unreadableMove(text, "U, D, L, R");
  return direction;
}
