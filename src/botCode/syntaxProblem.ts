/** Why code cannot be read, and where the slip is, which is often not where a parser stops. */
import { getLineInfo } from "acorn";
import { findLoneBracket, findOpenText } from "./leftOpen.ts";
import { findNear } from "./nearStumble.ts";
import { findPasted } from "./pasted.ts";
import type { Finding, SyntaxSlip } from "./slip.ts";
import { findStumble } from "./stumble.ts";
import { isCode, isOneOf, type Token, tokensOf } from "./tokens.ts";

export type { SyntaxSlip };

/** Plain data. `describeSyntaxProblem` puts it in words. */
export interface SyntaxProblem {
  readonly kind: "syntax";
  readonly slip: SyntaxSlip;
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
  /** The part of the code at fault, and the start of its text. */
  readonly from: number;
  readonly to: number;
  readonly found: string;
  /** What should stand there, or nothing if that is not known. */
  readonly wanted: string;
  /** The parser's own English. */
  readonly details: string;
}

const LONGEST_FOUND = 30;
const LONGEST_DETAILS = 200;

const PYTHON_LINE =
  /^[ \t]*(?:def \w+ ?\(.*:|(?:if|elif|while|for) .*:[ \t]*$|from [\w.]+ import |import \w+[ \t]*$)/m;

/** The first thing that keeps the code from being JavaScript or TypeScript, if any. */
export function findSyntaxProblem(code: string): SyntaxProblem | null {
  const stumble = findStumble(code);
  if (!stumble) return null;

  const withComments = tokensOf(code);
  const tokens = withComments.filter(isCode);
  const finding =
    findPython(code, withComments) ??
    findPastedCharacter(code) ??
    findHashComment(tokens, code) ??
    findOpenText(withComments) ??
    findLoneBracket(tokens, code) ??
    findNear(tokens, stumble);
  return problemOf(finding, code, stumble.message);
}

/** `if (a => b)` is JavaScript, and always true. It may run, so only the editor points at it. */
export function findArrowInCondition(code: string): SyntaxProblem | null {
  const tokens = tokensOf(code);
  const at = tokens.find(
    ({ text }, index) =>
      text === "=>" && isOneOf(tokens[index - 2], "(") && isOneOf(tokens[index - 3], "if", "while"),
  );
  return at ? problemOf({ slip: "wrong-word", at, wanted: ">=" }, code, "") : null;
}

/** True if `findPasted` has the cure. */
export function isFromDocument({ slip }: Pick<SyntaxProblem, "slip">): boolean {
  return slip === "curly-quotes" || slip === "pasted-sign" || slip === "pasted-space";
}

function problemOf(
  { slip, at, wanted = "" }: Finding,
  code: string,
  message: string,
): SyntaxProblem {
  const { from, to } = at;
  const { line, column } = getLineInfo(code, from);
  const [found] = code.slice(from, to).slice(0, LONGEST_FOUND).split("\n");
  const details = message.slice(0, LONGEST_DETAILS);
  return { kind: "syntax", slip, line, column: column + 1, from, to, found, wanted, details };
}

function findPython(code: string, tokens: readonly Token[]): Finding | null {
  const line = PYTHON_LINE.exec(code);
  if (!line) return null;

  const from = line.index + line[0].search(/\S/);
  const at = tokens.find((token) => token.type === "word" && token.from === from);
  // Among JavaScript, one line in Python's manner is only a slip in that line.
  const hasJavaScript = tokens.some((token) => isOneOf(token, "function", "=>"));
  return at && (at.text === "def" || !hasJavaScript) ? { slip: "python", at } : null;
}

function findPastedCharacter(code: string): Finding | null {
  // JavaScript takes most odd spaces for spaces, so they are never the reason.
  const at = findPasted(code).find(({ from }) => !/\s/.test(code[from]));
  if (!at) return null;
  if (at.insert === "") return { slip: "pasted-space", at };
  return { slip: /["']/.test(at.insert) ? "curly-quotes" : "pasted-sign", at, wanted: at.insert };
}

/** What follows a `#` is prose, whose quotes and brackets need not pair up. */
function findHashComment(tokens: readonly Token[], code: string): Finding | null {
  const at = tokens.find(({ text, to }) => text === "#" && /[\s#]/.test(code.charAt(to)));
  return at ? { slip: "wrong-word", at, wanted: "//" } : null;
}
