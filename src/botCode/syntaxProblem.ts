import { getLineInfo } from "acorn";
import { parseCode, toJavaScript } from "./parse.ts";

export type SyntaxSlip = "unexpected";

/** Why code cannot be read, as plain data. `describeSyntaxProblem` puts it in words. */
export interface SyntaxProblem {
  readonly kind: "syntax";
  readonly slip: SyntaxSlip;
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
  /** The parser's own English. */
  readonly details: string;
}

/** The first thing that keeps the code from being JavaScript or TypeScript, if any. */
export function findSyntaxProblem(code: string): SyntaxProblem | null {
  const javaScript = toJavaScript(code);
  try {
    parseCode(javaScript);
    return null;
  } catch (error) {
    const { pos, message } = error as SyntaxError & { pos: number };
    const { line, column } = getLineInfo(javaScript, pos);
    return { kind: "syntax", slip: "unexpected", line, column: column + 1, details: message };
  }
}
