/** The sentences of "Write a bot". */
import type { ScheduledMatch } from "../../../../arena/schedule.ts";
import type { Game } from "../../../../core/game.ts";
import { describeFault } from "../../../../messages/forfeits.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import type { Mark } from "./editor/problemMark.ts";
import { hintKindOf } from "./hints.ts";
import { rivalsIn } from "./labMatches.ts";
import type { Problem } from "./sandbox/protocol.ts";

export function nameOfEntrant(game: Game, entrant: number): string {
  const text = inLanguage(botMessages);
  const rival = rivalsIn(game).find((each) => each.entrant === entrant);
  return rival ? text.rivals[rival.name] : text.yourBot;
}

export function namesIn(game: Game, { seats }: ScheduledMatch): string[] {
  return seats.map(({ entrant }) => nameOfEntrant(game, entrant));
}

export function describeProblem(problem: Problem): string {
  const text = inLanguage(botMessages);
  if (problem.kind === "no-bot") return text.noBot;
  if (problem.kind === "foreign-import") return text.foreignImport(problem.name);
  return `${text.yourBot} ${describeFault(problem, language.value)}`;
}

/** Browsers word their errors in English and for experts, so the usual ones get a plain hint. */
export function hintFor(problem: Problem): string | undefined {
  return new Map(Object.entries(inLanguage(botMessages).hints)).get(hintKindOf(problem));
}

export function markOf(problem: Problem): Mark | null {
  if (!("line" in problem) || !problem.line) return null;
  const reason = problem.kind === "threw" ? problem.message : describeProblem(problem);
  return { line: problem.line, reason };
}
