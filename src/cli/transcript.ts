/** A match as text for a terminal. A recording may hold any names, so they are made safe to print. */
import { printable } from "../core/errors.ts";
import type { Match } from "../core/match.ts";
import type { Position, Timeline } from "../core/timeline.ts";
import type { GameId } from "../games/registry.ts";
import { gameIntroductions } from "../messages/games/introductions.ts";
import { describeMove, describeResult, describeSetup, namesOf } from "../messages/narration.ts";
import { terminalGameOf } from "./games/registry.ts";
import type { DrawOptions } from "./games/terminalGame.ts";
import { type Drawing, joinDrawing } from "./screen/page.ts";
import { bold, paint } from "./screen/paint.ts";
import { language } from "./terminal.ts";

export function titleOf(match: Match): string {
  const { title } = gameIntroductions[language][match.game.id as GameId];
  const subtitle = terminalGameOf(match).subtitle?.(match.setup) ?? describeSetup(match, language);
  return `${bold(title)}  ${paint("grey", subtitle)}`;
}

/** By seat. */
export function playerNames(match: Match): string[] {
  return namesOf(match, language).map(printable);
}

export function heading(match: Match): string[] {
  return [titleOf(match), playerNames(match).join(" × ")];
}

/** The line for a step. In a real-time solo game, one that repeats the move before gets none. */
export function stepLines(timeline: Timeline, step: number): string[] {
  const { match } = timeline;
  const isLast = match.outcome !== null && step === timeline.length;
  const skipsRepeats = terminalGameOf(match).isRealTime && match.seats.length === 1 && !isLast;
  if (skipsRepeats && match.moves[step - 1] === match.moves[step - 2]) return [];
  return [`${step}. ${printable(describeMove(timeline.at(step), match, language))}`];
}

export function resultLine(match: Match): string {
  return printable(describeResult(match, language));
}

export function drawPosition({ views }: Position, match: Match, options: DrawOptions): Drawing {
  const game = terminalGameOf(match);
  if (views.length > 1 && game.drawReplay) return game.drawReplay(views, playerNames(match));
  return game.draw(views[0], options);
}

export function lastBoardLines(timeline: Timeline): string[] {
  return ["", ...joinDrawing(drawPosition(timeline.at(timeline.length), timeline.match, {})), ""];
}
