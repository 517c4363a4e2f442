/** Quotes, comments and brackets that do not pair up. A parser notices these far from the slip. */
import type { Finding } from "./slip.ts";
import { isOneOf, type Token } from "./tokens.ts";

const CLOSERS = new Map([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
]);
const OPENERS = new Map([...CLOSERS].map(([opener, closer]) => [closer, opener]));

export function findOpenText(tokens: readonly Token[]): Finding | null {
  const open = tokens.find(({ isOpen }) => isOpen);
  if (!open) return null;
  if (open.type === "comment")
    return { slip: "open-comment", at: { from: open.from, to: open.from + 2 } };

  // In `"U, "D"` the last quote is left over, but the first string is the one that runs into a word.
  const isTemplate = (token: Token): boolean => /^[`}]/.test(token.text);
  const earlier = tokens.find((token, index) => {
    const next = tokens[index + 1];
    if (token.type !== "string" || token.from > open.from || token.text.endsWith("${"))
      return false;
    const isNear = isTemplate(open) ? isTemplate(token) : token.line === open.line;
    return isNear && next?.from === token.to && next.type !== "sign";
  });
  const { from } = earlier ?? open;
  return { slip: "open-quote", at: { from, to: from + 1 } };
}

/** The index of the bracket that is open at a token, or -1. For a closing bracket, that is its pair. */
export function openerAround(tokens: readonly Token[], index: number): number {
  let depth = 0;
  for (let earlier = index - 1; earlier >= 0; earlier--) {
    if (OPENERS.has(tokens[earlier].text)) depth++;
    if (CLOSERS.has(tokens[earlier].text)) depth--;
    if (depth < 0) return earlier;
  }
  return -1;
}

export function findLoneBracket(tokens: readonly Token[], code: string): Finding | null {
  const lines = code.split("\n");
  const indentOf = ({ line }: Token): number => lines[line - 1].search(/\S/);
  const count = (text: string): number => tokens.filter((token) => token.text === text).length;
  /** How many more of a bracket are opened than closed. */
  const surplus = new Map([...CLOSERS].map(([open, close]) => [open, count(open) - count(close)]));
  const surplusOf = (opener: string): number => surplus.get(opener) ?? 0;
  const leftOpen = (at: Token): Finding => ({
    slip: "open-bracket",
    at,
    wanted: CLOSERS.get(at.text),
  });

  const open: { token: Token; indent: number }[] = [];
  /** Where the lines are indented, a pair that is not in line tells which bracket is the lone one. */
  let outOfLine: Finding | null = null;
  let lastClosedIndent = 0;

  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1];
    if (CLOSERS.has(token.text)) {
      // A block lines up with the start of its condition, which may be some lines above.
      open.push({ token, indent: isOneOf(before, ")") ? lastClosedIndent : indentOf(token) });
    }
    const opener = OPENERS.get(token.text);
    if (!opener) continue;

    const extra: Finding = { slip: "extra-bracket", at: token, wanted: opener };
    const last = open.pop();
    if (!last) return outOfLine ?? extra;
    if (last.token.text !== opener) {
      if (surplusOf(opener) >= 0) return outOfLine ?? leftOpen(last.token);
      if (surplusOf(last.token.text) <= 0) return outOfLine ?? extra;
      return { slip: "wrong-bracket", at: token, wanted: CLOSERS.get(last.token.text) };
    }

    lastClosedIndent = last.indent;
    if (before.line === token.line) continue;
    if (surplusOf(opener) > 0 && indentOf(token) < last.indent) outOfLine ??= leftOpen(last.token);
    if (surplusOf(opener) < 0 && indentOf(token) > last.indent) outOfLine ??= extra;
  }

  const last = open.pop();
  return last ? (outOfLine ?? leftOpen(last.token)) : null;
}
