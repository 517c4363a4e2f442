/** A match as lines of plain text. */
import { printable } from "../core/errors.ts";
import type { Match } from "../core/match.ts";
import type { Still } from "../formats/reel.ts";
import { describeMove, describeResult } from "../messages/narration.ts";
import { boardOf, drawStill, playersOf, titleOf } from "./boards/registry.ts";
import { joinDrawing } from "./screen/page.ts";
import { language } from "./terminal.ts";

export function heading(match: Match): string[] {
  return [titleOf(match), playersOf(match).join(" × ")];
}

/** A step that only goes straight on is not worth a line. */
export function isWorthTelling(match: Match, position: number): boolean {
  const { moves, outcome } = match;
  const isLast = outcome !== null && position === moves.length;
  return isLast || !boardOf(match).isRealTime || moves[position - 1] !== moves[position - 2];
}

export function moveLine(still: Still, match: Match): string {
  return `${still.position}. ${printable(describeMove(still, match, language))}`;
}

export function resultLine(match: Match): string {
  return printable(describeResult(match, language));
}

export function boardLines(still: Still, match: Match): string[] {
  return ["", ...joinDrawing(drawStill(still, match, {})), ""];
}
