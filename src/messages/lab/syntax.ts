/** Why a bot's code cannot be read. What stands between backticks is shown as code. */
import type { SyntaxProblem } from "../../botCode/syntaxProblem.ts";
import type { Dictionary, Language } from "../language.ts";

const slips: Dictionary<Record<SyntaxProblem["slip"], string>> = {
  en: { unexpected: "Something is missing or out of place here." },
  "pt-BR": { unexpected: "Algo está faltando ou fora do lugar aqui." },
};

export function describeSyntaxProblem(problem: SyntaxProblem, language: Language): string {
  return slips[language][problem.slip];
}
