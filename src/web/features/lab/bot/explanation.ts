/** Puts a bot's problem into short plain sentences. What stands between backticks is code. */
import type { Slip } from "../../../../botCode/slips/slip.ts";
import { nearNames } from "../../../../botCode/slips/suggestions.ts";
import { describeError } from "../../../../messages/errors.ts";
import { describeFault } from "../../../../messages/forfeits.ts";
import type { BotGuide } from "../../../../messages/lab/botGuide.ts";
import { asCode, describeSlip, slipMessages } from "../../../../messages/lab/slips.ts";
import { describeSyntaxProblem } from "../../../../messages/lab/syntax.ts";
import type { Dictionary, Language } from "../../../../messages/language.ts";
import type { Problem } from "./sandbox/protocol.ts";

export interface Explanation {
  readonly title: string;
  readonly advice: readonly string[];
  readonly line?: number;
  /** The engine's own English. */
  readonly details?: string;
}

type Guides = Dictionary<Pick<BotGuide, "move">>;

/** A guide gives the meaning of a move as in `"U"` (up). */
const MOVE_AND_MEANING = /`("[^"]+")` \((\p{L}+)\)/gu;

/** The move that a word such as "cima" or "ArrowUp" stands for, in any of the guide's languages. */
function movesMeantBy(written: string, guides?: Guides): string[] {
  const words = written
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .match(/\p{L}+/gu);
  const meanings = Object.values(guides ?? {}).flatMap(({ move }) => [
    ...move.matchAll(MOVE_AND_MEANING),
  ]);
  const meant = meanings.find(([, , meaning]) =>
    words?.some((word) => word === meaning || nearNames(meaning, [word]).length > 0),
  );
  return meant ? [meant[1]] : [];
}

/** `U` without its quotes is read as a name. */
function movesSpeltAs({ kind, name = "" }: Slip, guides?: Guides): string[] {
  if (kind !== "unknown-name") return [];
  const quoted = `"${name}"`;
  return guides?.en.move.includes(quoted) ? [quoted] : movesMeantBy(name, guides);
}

/** What happened, and then what to do. */
function sentencesOf(problem: Problem, language: Language, guides?: Guides): string[] {
  const text = slipMessages[language];
  const { cause } = problem;
  const moves = guides ? [text.movesAllowed(guides[language].move)] : [];

  if (problem.kind === "no-move") {
    const why = cause ? describeSlip(cause, language) : [text.moveIsText];
    return [text.notAMove(asCode(problem.value)), ...why, ...moves];
  }
  if (cause) {
    const meant = movesSpeltAs(cause, guides);
    return describeSlip(meant.length > 0 ? { ...cause, suggestions: meant } : cause, language);
  }
  switch (problem.kind) {
    case "syntax":
      return [describeSyntaxProblem(problem, language)];
    case "no-bot":
      return [text.noBot, text.howToExport];
    case "foreign-import":
      return [text.foreignImport(asCode(problem.name))];
    case "illegal": {
      const meant = text.didYouMean(movesMeantBy(problem.move, guides));
      const why = meant || describeError(problem.error, language);
      return [text.illegal(asCode(problem.move)), why, ...moves];
    }
    case "threw":
      return [
        text.failed,
        problem.message.startsWith("GameError") ? text.refused : text.lookAtValues,
      ];
    case "timeout":
      return [text.timedOut(problem.seconds), text.whyTimedOut];
    case "stalled":
      return [text.theBot(describeFault(problem, language)), text.circles];
    default:
      return [text.theBot(describeFault(problem, language))];
  }
}

/** With the game's `guides`, a wrong move is followed by the moves allowed. */
export function explainProblem(problem: Problem, language: Language, guides?: Guides): Explanation {
  const { line } = problem;
  const [what, ...advice] = sentencesOf(problem, language, guides).filter(Boolean);
  const title = line ? slipMessages[language].onLine(line, what) : what;
  if (problem.kind === "syntax") return { title, advice, line, details: problem.details };
  return { title, advice, line, details: problem.kind === "threw" ? problem.message : undefined };
}

export function explainWarning(slip: Slip, language: Language): Explanation {
  const [what, ...advice] = describeSlip(slip, language);
  return { title: slipMessages[language].warning(slip.line, what), advice, line: slip.line };
}
