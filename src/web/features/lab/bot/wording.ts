import type { Slip } from "../../../../botCode/slips/slip.ts";
import type { Game } from "../../../../core/game.ts";
import type { GameId } from "../../../../games/registry.ts";
import { gameTexts } from "../../../../messages/games/registry.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import type { Mark } from "./editor/extensions.ts";
import { explainProblem, explainWarning } from "./explanation.ts";
import { type KeptRival, keptEntrantIn, rivalsIn } from "./labMatches.ts";
import type { Problem } from "./sandbox/protocol.ts";

export function nameOfEntrant(game: Game, entrant: number, kept?: KeptRival): string {
  if (kept && entrant === keptEntrantIn(game)) return kept.name;

  const text = inLanguage(botMessages);
  const rival = rivalsIn(game).find((each) => each.entrant === entrant);
  return rival ? inLanguage(gameTexts[game.id as GameId]).botNames[rival.name] : text.yourBot;
}

/** In one plain sentence. */
export function describeProblem(problem: Problem): string {
  return explainProblem(problem, language.value).title.replaceAll("`", "");
}

export function markOf(problem: Problem): Mark | null {
  return problem.line ? { line: problem.line, reason: describeProblem(problem) } : null;
}

export function markOfWarning(slip: Slip): Mark {
  return {
    line: slip.line,
    reason: explainWarning(slip, language.value).title.replaceAll("`", ""),
  };
}
