/** Reads a bot's code with a parser of our own, so that every browser and Node agree on it. */
import { type Options, type Program, parse } from "acorn";
import { transform } from "sucrase";

export const PARSER_OPTIONS: Options = {
  ecmaVersion: "latest",
  sourceType: "module",
  locations: true,
};

/** JavaScript would read `new Set<number>(cells)` as two comparisons, which nobody means. */
const NEW_WITH_TYPE = /\bnew \w+<[\w, [\]]+>\(/;

/** The tree of a JavaScript module. It throws a `SyntaxError` if the code is not one. */
export function parseCode(javaScript: string): Program {
  return parse(javaScript, PARSER_OPTIONS);
}

/** Every line keeps its number. It throws a `SyntaxError` if the code is not TypeScript. */
export function stripTypes(typeScript: string): string {
  return transform(typeScript, { transforms: ["typescript"], disableESTransforms: true }).code;
}

function isJavaScript(code: string): boolean {
  try {
    parseCode(code);
    return !NEW_WITH_TYPE.test(code);
  } catch {
    return false;
  }
}

/**
 * The code without its types, each line where it was. JavaScript comes back untouched, and so does
 * code that cannot be read: `findSyntaxProblem` says why.
 */
export function toJavaScript(code: string): string {
  if (isJavaScript(code)) return code;
  try {
    return stripTypes(code);
  } catch {
    return code;
  }
}
