/**
 * The checks round expressions. None changes a value, a `this` or the order of evaluation, and none
 * reads a field twice: it only tells the watcher what is about to fail, or what came out missing.
 */
import type { AnyNode, CallExpression, Identifier, MemberExpression } from "acorn";
import { type Site, WATCHER } from "./program.ts";
import { lineOf, METHOD, OBJECT, type Rewriting, shapeOf, VALUE } from "./rewriting.ts";
import { isFunction, nearest, outOfPattern, ownerOf, type Scopes } from "./scopes.ts";

/** From the program down to a node. */
export type Path = readonly AnyNode[];

const ADDS = /^(push|unshift|splice|add|set)$/;
/** These always exist and are often in a busy loop, so they go unchecked. */
const SURE_NAMES = /^(Math|undefined|Infinity|NaN|Array|Object|Number|Set|Map|arguments|eval)$/;

/** The field of `a.b`, `a["b"]` or `a[0]`. Any other may well be meant to be missing. */
function fieldOf({ property, computed }: MemberExpression): string | undefined {
  if (!computed) return property.type === "Identifier" ? property.name : undefined;
  return property.type === "Literal" ? String(property.value) : undefined;
}

/** True if a `?.` at or before this link can skip it. Brackets round it would end the skipping. */
function isOptional(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return node.optional || isOptional(node.object);
  return node.type === "CallExpression" && (node.optional || isOptional(node.callee));
}

/** The node that assigns to the end of `path`, if one does. */
export function assignerOf(path: Path): AnyNode | undefined {
  const [parent, node] = outOfPattern(path).slice(-2);
  if (parent.type === "ParenthesizedExpression") return assignerOf(path.slice(0, -1));
  const assigns = /^(AssignmentExpression|ForInStatement|ForOfStatement)$/.test(parent.type);
  const isTarget = assigns && "left" in parent && parent.left === node;
  return isTarget || parent.type === "UpdateExpression" ? parent : undefined;
}

/** True where JavaScript needs the place of a value, and not only the value. */
function isReference(path: Path): boolean {
  const [parent, node] = path.slice(-2);
  if (/^(Parenthesized|Chain)Expression$/.test(parent.type)) return isReference(path.slice(0, -1));
  if (parent.type === "CallExpression") return parent.callee === node;
  if (parent.type === "TaggedTemplateExpression") return true;
  if (parent.type === "UnaryExpression") return parent.operator === "delete";
  return assignerOf(path) !== undefined;
}

/** Leaves the object in `OBJECT`, and tells the watcher if it is `undefined` or `null`. */
function checkObject(code: Rewriting, { object }: MemberExpression, site: number): void {
  code.wrap(object, `((${OBJECT}=`, `)??${WATCHER}.empty(${site},${OBJECT}))`);
}

export function aidMember(code: Rewriting, node: MemberExpression, path: Path): void {
  const parent = path[path.length - 2];
  if (node.object.type === "Super" || isOptional(node.object)) return;

  const name = fieldOf(node);
  const site = code.site(node.property, node.object, { name });
  if (node.optional) code.wrap(node.object, `(${OBJECT}=`, ")");
  else checkObject(code, node, site);

  const isWrittenTo = parent.type === "AssignmentExpression" && parent.left === node;
  if (isWrittenTo && name === undefined) code.pass(node.object, "writingIn", site);

  const endsItsChain = !node.optional || parent.type === "ChainExpression";
  if (name === undefined || !endsItsChain || isReference(path)) return;
  const missing = `${WATCHER}.missing(${site},${OBJECT})`;
  code.wrap(node, `((${VALUE}=`, `)===void 0?${missing}:${VALUE})`);
}

function checkCallee(code: Rewriting, node: CallExpression, isDeclared: boolean): void {
  const { callee } = node;
  const orElse = (site: number, holder: string): string =>
    `)==="function"?${METHOD}:${WATCHER}.uncallable(${site},${METHOD},${holder}))`;

  if (callee.type === "Identifier" && isDeclared) {
    code.wrap(callee, `(typeof(${METHOD}=`, orElse(code.site(callee, callee), "null"));
  }
  if (callee.type !== "MemberExpression" || callee.object.type === "Super") return;
  const name = fieldOf(callee);
  if (name === undefined) return;

  // `a.b(c)` becomes `(a.b).call(a, c)`, so that `b` is read once.
  const site = code.site(callee.property, callee.object, { name });
  const receiver = ADDS.test(name) ? `${WATCHER}.growing(${site},${OBJECT})` : OBJECT;
  code.wrap(callee, `(typeof(${METHOD}=`, `${orElse(site, OBJECT)}.call`);
  code.text.prependRight(node.arguments[0]?.start ?? node.end - 1, `${receiver},`);
}

function isCall({ type }: AnyNode): boolean {
  return type === "CallExpression" || type === "NewExpression";
}

/** True for a call of a function, or a method, from inside itself. */
function callsItself({ callee }: CallExpression, path: Path): boolean {
  const called = callee.type === "MemberExpression" ? callee.property : callee;
  if (called.type !== "Identifier") return false;
  return path.some((node, index) => {
    if (!isFunction(node)) return false;
    const names = [node, path[index - 1]].map((each) =>
      "key" in each ? each.key : "id" in each && each.id,
    );
    return names.some((name) => name && name.type === "Identifier" && name.name === called.name);
  });
}

/** A call or an `await` runs other lines. Afterwards the watcher is told that this one goes on. */
export function aidCall(code: Rewriting, node: AnyNode, path: Path, scopes: Scopes): void {
  const above = path.slice(0, -1);
  let [before, after] = ["", ""];

  if (node.type === "CallExpression") {
    if (isOptional(node)) return;
    const { callee } = node;
    checkCallee(code, node, callee.type === "Identifier" && !!scopes.find(callee, path));
    if (callsItself(node, path)) {
      before = `${WATCHER}.recursing=${code.site(node, callee)},`;
      after = `${WATCHER}.recursing=0,`;
    }
  }

  const holder = nearest(
    above,
    (each) => /Statement$|^Program$/.test(each.type) || isFunction(each),
  );
  const inside = path.slice(path.indexOf(holder as AnyNode) + 1);
  const statement = holder?.type.match(/Function|Block|Program/) ? inside[0] : (holder as AnyNode);
  const isInLoopHead = /^(For|While|DoWhile)/.test(statement.type);
  if (isInLoopHead || lineOf(node) !== lineOf(statement)) {
    before += `${WATCHER}.at=${code.site(node)},`;
  }

  const outer = nearest(inside.slice(0, -1), isCall);
  const isLast = above[above.length - 1].type === "ExpressionStatement";
  if (!isLast)
    after += `${WATCHER}.at=${outer ? code.site(outer) : code.siteOfStatement(statement)},`;
  if (before || after) code.wrap(node, `(${before}${VALUE}=`, `,${after}${VALUE})`);
}

/** Checks a value that a pattern takes apart. */
export function aidUnpacking(code: Rewriting, pattern: AnyNode, value: AnyNode): void {
  if (pattern.type === "ArrayPattern") aidList(code, value);
  if (pattern.type !== "ObjectPattern") return;
  code.pass(value, "unpacking", code.site(pattern, value, { shape: shapeOf(pattern) }));
}

export function aidList(code: Rewriting, value: AnyNode): void {
  if (value.type !== "ArrayExpression") code.pass(value, "listing", code.site(value, value));
}

/** `text += more` and `list = [...list, more]` can grow without end. */
export function aidAssignment(code: Rewriting, node: AnyNode): void {
  if (node.type !== "AssignmentExpression") return;
  const { left, right, operator } = node;
  aidUnpacking(code, left, right);

  const isNumber = right.type === "Literal" && typeof right.value === "number";
  const joins = /^(Binary|Array|Call)Expression$|^TemplateLiteral$/.test(right.type);
  const usesItself = joins && code.sourceOf(right).includes(code.sourceOf(left));
  if (isNumber || !(operator === "+=" || (operator === "=" && usesItself))) return;
  const growing = `${WATCHER}.growing(${code.site(node, left)},${VALUE})`;
  code.wrap(node, `(typeof(${VALUE}=`, `)==="number"?${VALUE}:${growing})`);
}

/** The slip that using this name would be, as far as the text tells. */
function doubtAbout(node: Identifier, path: Path, scopes: Scopes): Site["kind"] {
  const declaration = scopes.find(node, path);
  if (!declaration) {
    if (SURE_NAMES.test(node.name)) return undefined;
    return scopes.names.has(node.name) ? "out-of-scope" : "unknown-name";
  }
  if (node.start < declaration.readyAt && ownerOf(path) === declaration.owner) return "too-early";
  return declaration.isConstant && assignerOf(path) ? "constant" : undefined;
}

/** A check that must go round an assignment or a loop, once its own parts have theirs. */
export interface Pending {
  readonly node: AnyNode;
  readonly check: string;
}

export function aidName(
  code: Rewriting,
  node: Identifier,
  path: Path,
  scopes: Scopes,
): Pending | null {
  const kind = scopes.declares(node) ? undefined : doubtAbout(node, path, scopes);
  if (!kind) return null;

  const { name } = node;
  const doubt = `${WATCHER}.doubt(${code.site(node, null, { kind, name })})`;
  const mayBeGlobal = kind === "unknown-name" || kind === "out-of-scope";
  const check = mayBeGlobal ? `typeof ${name}==="undefined"&&${doubt}` : doubt;
  const assigner = assignerOf(path);
  if (assigner) return { node: assigner, check };

  const parent = nearest(path.slice(0, -1), ({ type }) => type !== "ParenthesizedExpression");
  if (parent?.type === "UnaryExpression" && parent.operator === "typeof") return null;
  const key = parent?.type === "Property" && parent.shorthand ? `${name}:` : "";
  code.wrap(node, `${key}(${check},`, ")");
  return null;
}
