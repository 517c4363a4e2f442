/** What `arena` and `play` both say about a written bot. */
import { readFile } from "node:fs/promises";
import { relative } from "node:path";
import { printable } from "../../core/errors.ts";
import { decodeText } from "../../fileText.ts";
import { arenaMessages } from "../../messages/arena.ts";
import { describeFault } from "../../messages/forfeits.ts";
import { language } from "../terminal.ts";
import { MAX_PRINTED_CHARACTERS } from "./limits.ts";
import type { Warning } from "./printing.ts";
import { type Entrant, isFile, type LoadProblem } from "./refereeProtocol.ts";

const text = arenaMessages[language];

/** What a bot prints stays text: only its line ends and tabs are obeyed. */
export function asPlainText(output: string): string {
  return output.replaceAll("\r\n", "\n").replace(/[^\n\t]+/g, printable);
}

/** A line of its own, to go among what bots print. */
export function describeWarning(name: string, warning: Warning): string {
  const sentence =
    warning === "extra-lines"
      ? text.extraLines(name)
      : text.printedTooMuch(name, MAX_PRINTED_CHARACTERS);
  return `\n${sentence}\n`;
}

export async function describeLoadProblem(entrant: Entrant, problem: LoadProblem): Promise<string> {
  return (await explainLoadProblem(entrant, problem)).reason;
}

interface Explanation {
  /** A sentence that begins with the name of the file at fault. */
  readonly reason: string;
  readonly line?: number;
}

export async function explainLoadProblem(
  { name, bot }: Entrant,
  problem: LoadProblem,
): Promise<Explanation> {
  if (problem.kind === "command-not-run") return { reason: text.commandNotRun(name) };
  if (problem.kind === "not-a-bot") {
    return { reason: isFile(bot) && bot.python ? text.notAPythonBot(name) : text.notABot(name) };
  }
  if (problem.kind !== "threw") return { reason: `${name} ${describeFault(problem, language)}` };

  const path = "unreadable" in problem ? problem.unreadable : undefined;
  const isOwnFile = isFile(bot) && bot.path === path;
  const plain = path && (await explainSyntax(isOwnFile ? name : relative(".", path), path));
  return plain || { reason: `${name} ${describeFault(problem, language)}`, line: problem.line };
}

/** In the lab's words. The parsers are loaded only now, since most runs never need them. */
async function explainSyntax(name: string, path: string): Promise<Explanation | undefined> {
  const { findSyntaxProblem } = await import("../../botCode/syntaxProblem.ts");
  const { describeSyntaxProblem } = await import("../../messages/lab/syntax.ts");
  const problem = findSyntaxProblem(decodeText(await readFile(path)));
  if (!problem) return undefined;

  const { line, details } = problem;
  const message = `${describeSyntaxProblem(problem, language)} (SyntaxError: ${details})`;
  return { reason: `${name} ${describeFault({ kind: "threw", message, line }, language)}`, line };
}
