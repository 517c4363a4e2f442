/** A match as lines of plain text. */
import { printable } from "../core/errors.ts";
import type { Match } from "../core/match.ts";
import type { Position } from "../core/timeline.ts";
import { describeMove, describeResult } from "../messages/narration.ts";
import { drawPosition, playersOf, terminalGameOf, titleOf } from "./games/registry.ts";
import { joinDrawing } from "./screen/page.ts";
import { language } from "./terminal.ts";

export function heading(match: Match): string[] {
  return [titleOf(match), playersOf(match).join(" × ")];
}

/** A step that only goes straight on is not worth a line. */
export function isWorthTelling(match: Match, position: number): boolean {
  const { moves, outcome } = match;
  const isLast = outcome !== null && position === moves.length;
  return isLast || !terminalGameOf(match).isRealTime || moves[position - 1] !== moves[position - 2];
}

export function moveLine(position: Position, match: Match): string {
  return `${position.step}. ${printable(describeMove(position, match, language))}`;
}

export function resultLine(match: Match): string {
  return printable(describeResult(match, language));
}

export function boardLines(position: Position, match: Match): string[] {
  return ["", ...joinDrawing(drawPosition(position, match, {})), ""];
}
