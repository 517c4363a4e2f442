import type { Game } from "../../../../core/game.ts";
import type { GameId } from "../../../../games/registry.ts";
import { describeFault } from "../../../../messages/forfeits.ts";
import { gameTexts } from "../../../../messages/games/registry.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import type { Mark } from "./editor/extensions.ts";
import { type KeptRival, keptEntrantIn, rivalsIn } from "./labMatches.ts";
import type { Problem } from "./sandbox/protocol.ts";

const PAGE_NAME = /^ReferenceError.*\b(alert|confirm|prompt|print|document|window|localStorage)\b/;
const COMMONJS_NAME = /^ReferenceError.*\b(require|module|exports)\b/;

/** The key of the hint for a problem. A name such as `alert` or `require` has a hint of its own. */
export function hintKindOf(problem: Problem): string {
  if (problem.kind === "no-move" && problem.value !== "undefined") return "not-text";
  if (problem.kind !== "threw") return problem.kind;
  if (PAGE_NAME.test(problem.message)) return "no-page";
  if (COMMONJS_NAME.test(problem.message)) return "no-commonjs";
  return problem.message.split(":")[0];
}

export function nameOfEntrant(game: Game, entrant: number, kept?: KeptRival): string {
  if (kept && entrant === keptEntrantIn(game)) return kept.name;

  const text = inLanguage(botMessages);
  const rival = rivalsIn(game).find((each) => each.entrant === entrant);
  return rival ? inLanguage(gameTexts[game.id as GameId]).botNames[rival.name] : text.yourBot;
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
