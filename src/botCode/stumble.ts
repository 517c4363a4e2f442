/** Where the parser stops, in the code as it was written, be it JavaScript or TypeScript. */
import { getLineInfo } from "acorn";
import { openerAround } from "./leftOpen.ts";
import { parseCode, stripTypes } from "./parse.ts";
import { isCode, isOneOf, isValue, type Token, tokensOf } from "./tokens.ts";

export interface Stumble {
  readonly position: number;
  readonly message: string;
}

function stumbleOf(error: unknown): Stumble {
  const { pos = 0, message } = error as Error & { pos?: number };
  // Both parsers end with a line and a column, which they count in different ways.
  return { position: pos, message: message.replace(/ \(\d+:\d+\)$/, "") };
}

function stumbleInJavaScript(code: string): Stumble | null {
  try {
    parseCode(code);
    return null;
  } catch (error) {
    return stumbleOf(error);
  }
}

function stumbleInTypeScript(code: string, tokens: readonly Token[]): Stumble | null {
  let stripped: string;
  try {
    stripped = stripTypes(code);
  } catch (error) {
    return refine(stumbleOf(error), code, tokens);
  }
  const stumble = stumbleInJavaScript(stripped);
  return stumble && { ...stumble, position: placeAmong(tokens, stripped, stumble.position) };
}

/** Sucrase blames an arrow function's head for a slip in its body, so the body is read alone. */
function refine(stumble: Stumble, code: string, tokens: readonly Token[]): Stumble {
  // For a slip in a class that is used as a value, it gives no place at all.
  if (stumble.message.startsWith("Invalid scope depth")) {
    const start = tokens.find((token) => isOneOf(token, "@", "class"));
    return { ...stumble, position: start?.from ?? 0 };
  }

  const index = tokens.findIndex(({ from }) => from === stumble.position);
  if (!isOneOf(tokens[index], "=>", ":") || !isOneOf(tokens[index - 1], ")")) return stumble;
  const isCall = isValue(tokens[openerAround(tokens, index - 1) - 1]);
  const arrow = tokens.slice(index).find(({ text }) => text === "=>");
  if (isCall || arrow?.line !== tokens[index].line) return stumble;

  const body = " ".repeat(arrow.to) + code.slice(arrow.to);
  try {
    stripTypes(body);
    return stumble;
  } catch (error) {
    return refine(stumbleOf(error), body, tokens);
  }
}

/** Without types the columns move but the lines stay, so a token is found again by its text. */
function placeAmong(tokens: readonly Token[], stripped: string, position: number): number {
  const { line } = getLineInfo(stripped, position);
  const strippedLine = tokensOf(stripped).filter((token) => token.line === line);
  const target = strippedLine.find(({ to }) => to > position);
  const isAlike = (token: Token): boolean => token.line === line && token.text === target?.text;
  const order = target ? strippedLine.filter(isAlike).indexOf(target) : -1;
  const found = tokens.filter(isAlike)[order] ?? tokens.find((token) => token.line >= line);
  return found?.from ?? tokens[tokens.length - 1].to;
}

/** True if the token comes just after `function name(…)`. */
export function followsParameters(tokens: readonly Token[], index: number): boolean {
  if (!isOneOf(tokens[index - 1], ")")) return false;
  const opener = openerAround(tokens, index - 1);
  return isOneOf(tokens[opener - 1], "function") || isOneOf(tokens[opener - 2], "function");
}

/** TypeScript would let `a ! = b` and a function with no body pass, and quietly drop a part. */
function isNeverMeantAsType(tokens: readonly Token[], index: number): boolean {
  if (isOneOf(tokens[index], "!")) return isOneOf(tokens[index + 1], "=");
  return followsParameters(tokens, index) && !isOneOf(tokens[index], ":");
}

/** The code is taken to be in the language that reads further into it. */
export function findStumble(code: string): Stumble | null {
  const asJavaScript = stumbleInJavaScript(code);
  if (!asJavaScript) return null;

  const tokens = tokensOf(code).filter(isCode);
  const index = tokens.findIndex(({ to }) => to > asJavaScript.position);
  if (tokens.length === 0 || isNeverMeantAsType(tokens, index)) return asJavaScript;

  const asTypeScript = stumbleInTypeScript(code, tokens);
  return asTypeScript && asTypeScript.position <= asJavaScript.position
    ? asJavaScript
    : asTypeScript;
}
