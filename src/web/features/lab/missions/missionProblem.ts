/** Puts a problem of a mission's code into words. That code may be only a part of what ran. */
import { missionMessages } from "../../../../messages/lab/missions.ts";
import { asCode, slipMessages } from "../../../../messages/lab/slips.ts";
import type { Language } from "../../../../messages/language.ts";
import type { LabGame } from "../../../play/labGame.ts";
import { type Explanation, explainProblem } from "../bot/explanation.ts";
import type { Problem } from "../bot/sandbox/protocol.ts";

export function isInCode({ line = 1 }: { line?: number }, code: string): boolean {
  return line <= code.split("\n").length;
}

/** `code` is the pupil's, with which the program begins. Only a bot has `guides`. */
export function explainMissionProblem(
  problem: Problem,
  code: string,
  language: Language,
  guides?: LabGame["guide"],
): Explanation {
  const text = missionMessages[language];
  const usual = explainProblem(problem, language, guides);
  if (problem.kind === "no-bot" && problem.name) {
    return { title: text.missing(asCode(problem.name)), advice: [text.keepName] };
  }
  if (!isInCode(problem, code)) {
    return { title: text.elsewhere, advice: [text.whyElsewhere], details: usual.details };
  }
  if (problem.cause) return usual;

  const onLine = (what: string): string =>
    problem.line ? slipMessages[language].onLine(problem.line, what) : what;
  if (problem.kind === "threw") return { ...usual, title: onLine(text.threw) };
  if (problem.kind === "timeout") return { ...usual, title: onLine(text.hung) };
  if (problem.kind === "crashed") return { title: text.sandboxFailed, advice: [] };
  return usual;
}
