/**
 * Rewrites a bot's code so that it tells a `Watcher` where it is. A slip then gets its line and its
 * cause in every engine, with no stack trace and no reading of the engine's English.
 */
import { type AnyNode, type Function as FunctionNode, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { PARSER_OPTIONS } from "../parse.ts";
import {
  aidAssignment,
  aidCall,
  aidList,
  aidMember,
  aidName,
  aidUnpacking,
  type Path,
  type Pending,
} from "./expressionAids.ts";
import { findLikelySlips } from "./likelySlips.ts";
import { type AidedProgram, LIBRARY_MARK, WATCHER, WATCHER_GLOBAL } from "./program.ts";
import { lineOf, Rewriting, shapeOf, TURNS, VARIABLES } from "./rewriting.ts";
import { isFunction, Scopes } from "./scopes.ts";
import { findStuckLoops, partsOf } from "./stuckLoops.ts";

const LIBRARY = "recreio";
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
const TAKES_LONG = /^(Call|New|Tagged|Await|Yield|Spread|For|While|DoWhile)/;
const HOLDS_STATEMENTS = /^(Program|BlockStatement|StaticBlock|SwitchCase)$/;

function tick(site: number): string {
  return `if(--${WATCHER}.fuel<0)${WATCHER}.tick(${site});`;
}

/** Default values and a class's fields run outside any function's body, where no check can hold a value. */
function isInABody(path: Path): boolean {
  for (let index = path.length - 2; index >= 0; index--) {
    const node = path[index];
    if (node.type === "PropertyDefinition" || node.type === "StaticBlock") return false;
    if (isFunction(node)) return (node as FunctionNode).body === path[index + 1];
  }
  return true;
}

/** A pattern on one line that runs no code of its own, so that it can move into the body. */
function isPlainPattern(code: Rewriting, node: AnyNode): boolean {
  return node.type === "ObjectPattern" && !/[=[\n]/.test(code.sourceOf(node));
}

/** Puts a name in place of a pattern, and gives the declaration that takes its value apart. */
function unpackInBody(code: Rewriting, pattern: AnyNode, keyword: string): string {
  if (pattern.type !== "ObjectPattern") return "";
  const name = WATCHER + pattern.start;
  const site = code.site(pattern, null, { shape: shapeOf(pattern) });
  code.text.overwrite(pattern.start, pattern.end, ` ${name} `);
  return `${keyword} ${code.sourceOf(pattern)}=${WATCHER}.unpacking(${site},${name});`;
}

function aidFunction(code: Rewriting, node: AnyNode & FunctionNode): void {
  const { body, params } = node;
  // A function that calls nothing cannot come round again, and a tick would only slow it down.
  const mayRecur = /[(`]/.test(code.sourceOf(body));
  let start = VARIABLES + (mayRecur ? tick(code.site(node)) : "");
  const isPlain = params.every((each) => each.type === "Identifier" || isPlainPattern(code, each));
  if (isPlain && !node.generator) {
    start += params.map((param) => unpackInBody(code, param, "var")).join("");
  }

  if (body.type !== "BlockStatement") {
    code.wrap(body, `{${start}${WATCHER}.at=${code.siteOfStatement(body)};return `, "}");
    return;
  }
  const end = code.site(node, null, { kind: "no-return", line: body.loc?.end.line });
  code.text.appendLeft(body.start + 1, start);
  code.text.appendRight(body.end - 1, `;${WATCHER}.at=${end}`);
}

/** Gives what must run as the loop begins. */
function aidLoop(code: Rewriting, node: AnyNode, isStuck: boolean): string {
  if (!LOOP.test(node.type) || !("body" in node)) return "";
  const site = code.site(node, null, { kind: "endless-loop", isStuck });
  // A tick would cost more than a turn that calls nothing, so such a loop ticks once in 32.
  const isQuick = partsOf(node).every((part) => part === node || !TAKES_LONG.test(part.type));
  let start = isQuick ? `if((${TURNS}=${TURNS}+1&31)===0)${tick(site)}` : tick(site);

  if (node.type === "ForOfStatement") {
    if (!node.await) aidList(code, node.right);
    const { left } = node;
    if (left.type === "VariableDeclaration" && isPlainPattern(code, left.declarations[0].id)) {
      start += unpackInBody(code, left.declarations[0].id, left.kind);
    }
  }
  code.wrap(node.body as AnyNode, `{${start}`, "}");
  return `if(${WATCHER}.fuel<0)${WATCHER}.entering(${site});`;
}

/** Has a statement say that it runs. A label must stay right before its loop, so `lead` goes before both. */
function aidStatement(code: Rewriting, node: AnyNode, parent: AnyNode, lead: string): void {
  const runsNothing = /^(Block|Empty|Break|Continue|Function|Import)/.test(node.type);
  const start = runsNothing ? "" : `${WATCHER}.at=${code.siteOfStatement(node)};${lead}`;
  if (!start) return;

  if (HOLDS_STATEMENTS.test(parent.type)) code.wrap(node, ` ${start}`);
  else code.wrap(node, `{${start}`, "}");
}

function isStatement(node: AnyNode, parent: AnyNode): boolean {
  if (node.type.endsWith("Statement")) return true;
  return node.type.endsWith("Declaration") && HOLDS_STATEMENTS.test(parent.type);
}

function aidTry(code: Rewriting, node: AnyNode): void {
  if (node.type !== "TryStatement") return;
  const { handler, finalizer } = node;
  if (handler) code.wrap(handler.body, `{${WATCHER}.caught();`, "}");
  // An error on its way out keeps the line that it came from.
  const kept = `${WATCHER}at`;
  if (finalizer) code.wrap(finalizer, `{const ${kept}=${WATCHER}.at;`, `${WATCHER}.at=${kept}}`);
}

function aidExpression(code: Rewriting, node: AnyNode, path: Path, scopes: Scopes): void {
  if (node.type === "MemberExpression") aidMember(code, node, path);
  else if (/^(Call|New|Await)Expression$/.test(node.type)) aidCall(code, node, path, scopes);
  else if (node.type === "VariableDeclarator" && node.init) aidUnpacking(code, node.id, node.init);
  else if (node.type === "SpreadElement" && path[path.length - 2].type !== "ObjectExpression") {
    aidList(code, node.argument);
  } else aidAssignment(code, node);
}

type Imports = Pick<AidedProgram, "imports" | "foreignImport">;

function linkLibrary(code: Rewriting, program: AnyNode): Imports {
  const imports: Imports["imports"][number][] = [];
  let foreignImport: Imports["foreignImport"] = null;

  fullAncestor(program, (node) => {
    const source = "source" in node ? node.source : null;
    if (source?.type !== "Literal") return;
    if (source.value !== LIBRARY) {
      foreignImport ??= { name: String(source.value), line: lineOf(source) };
      return;
    }
    code.text.update(source.start, source.end, `"${LIBRARY_MARK}"`);
    for (const each of node.type === "ImportDeclaration" ? node.specifiers : []) {
      if (each.type === "ImportNamespaceSpecifier") continue;
      const name = each.type === "ImportSpecifier" ? code.sourceOf(each.imported) : "default";
      imports.push({ name: name.replace(/["']/g, ""), line: lineOf(each) });
    }
  });
  return { imports, foreignImport };
}

/** `javaScript` must be free of syntax errors. Every line stays where it was. */
export function addAids(javaScript: string): AidedProgram {
  const source = javaScript.replace(/^#!/, "//");
  const program = parse(source, {
    ...PARSER_OPTIONS,
    preserveParens: true,
  });
  const code = new Rewriting(source);
  const scopes = new Scopes(program);
  const stuckLoops = findStuckLoops(program, scopes);
  const imports = linkLibrary(code, program);
  const pending: Pending[] = [];
  let lead = "";

  // The walk comes to a node after its parts, so its checks go round theirs.
  fullAncestor(program, (node, _, ancestors) => {
    const path = ancestors as AnyNode[];
    const parent = path[path.length - 2];
    if (!parent) return;

    if (isFunction(node)) aidFunction(code, node as AnyNode & FunctionNode);
    else if (node.type === "Identifier") {
      const later = aidName(code, node, path, scopes);
      if (later) pending.push(later);
    } else if (isInABody(path)) aidExpression(code, node, path, scopes);

    const checks = pending.filter((each) => each.node === node).map(({ check }) => check);
    if (!isStatement(node, parent)) {
      if (checks.length > 0) code.wrap(node, `(${checks},`, ")");
      return;
    }
    aidTry(code, node);
    lead += `${aidLoop(code, node, stuckLoops.has(node))}${checks.map((check) => `${check};`).join("")}`;
    if (parent.type === "LabeledStatement") return;
    aidStatement(code, node, parent, lead);
    lead = "";
  });

  code.text.prepend(`const ${WATCHER}=${WATCHER_GLOBAL};${VARIABLES}`);
  return {
    code: code.text.toString(),
    sites: code.sites,
    likelySlips: findLikelySlips(program, scopes),
    names: [...scopes.names],
    ...imports,
  };
}
