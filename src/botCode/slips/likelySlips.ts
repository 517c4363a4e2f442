/** Code that is valid JavaScript and throws nothing, but is hardly ever what a beginner meant. */
import type { AnyNode, Identifier, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import { lineOf } from "./rewriting.ts";
import type { Scopes } from "./scopes.ts";
import { clip, type Slip } from "./slip.ts";

const COMPARISON = /^([<>]=?|[=!]==?)$/;
/** The library's constants and classes begin with a capital. */
const FUNCTION_NAME = /^[a-z]/;

function slipOfStatement(node: AnyNode): Slip["kind"] | null {
  if (node.type === "IfStatement") {
    if (node.consequent.type === "EmptyStatement") return "empty-if";
    if (node.test.type === "AssignmentExpression") return "assigns-in-if";
  }
  if (node.type === "ExpressionStatement" && node.expression.type === "BinaryExpression") {
    if (COMPARISON.test(node.expression.operator)) return "unused-comparison";
  }
  return null;
}

/** True if `parent` compares, adds, tests or stores the name, where a function is of no use. */
function wantsAValue(parent: AnyNode): boolean {
  if (parent.type !== "CallExpression") return /^(BinaryExpression|IfStatement)$/.test(parent.type);
  const { callee } = parent;
  if (callee.type !== "MemberExpression" || callee.property.type !== "Identifier") return false;
  return /^(push|includes)$/.test(callee.property.name);
}

function importedFunctions(program: Program): Identifier[] {
  return program.body
    .flatMap((node) => (node.type === "ImportDeclaration" ? node.specifiers : []))
    .map(({ local }) => local)
    .filter(({ name }) => FUNCTION_NAME.test(name));
}

export function findLikelySlips(program: Program, scopes: Scopes): Slip[] {
  const imported = importedFunctions(program).map((name) => scopes.find(name, [program]));
  const slips: Slip[] = [];

  fullAncestor(program, (node, _, ancestors) => {
    const path = ancestors as AnyNode[];
    const kind = slipOfStatement(node);
    if (kind) slips.push({ kind, line: lineOf(node) });

    if (node.type !== "Identifier" || !wantsAValue(path[path.length - 2])) return;
    if (imported.includes(scopes.find(node, path))) {
      slips.push({ kind: "not-called", line: lineOf(node), name: clip(node.name) });
    }
  });
  return slips;
}
