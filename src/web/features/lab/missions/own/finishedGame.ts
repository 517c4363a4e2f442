import { findSyntaxProblem } from "../../../../../botCode/syntaxProblem.ts";
import type { Language } from "../../../../../messages/language.ts";
import type { Program } from "../../../../play/missions/mission.ts";
import { type PassedCode, wholeProgram } from "../../../../play/missions/program.ts";

/** The game with the pupil's own parts. One that declares a name already taken is left as the solution. */
export function finishedGame(program: Program, language: Language, passed: PassedCode): string {
  let taken: PassedCode = {};
  for (const { id } of program.missions) {
    if (passed[id] === undefined) continue;

    const withPart = { ...taken, [id]: passed[id] };
    if (!findSyntaxProblem(wholeProgram(program, language, withPart))) taken = withPart;
  }
  return wholeProgram(program, language, taken);
}
