/** Which declaration each name in a program refers to. */
import type { AnyNode, Identifier, Program } from "acorn";
import { fullAncestor } from "acorn-walk";

export interface Declaration {
  readonly isConstant: boolean;
  /** Before this place in the text, a `let`, `const` or `class` cannot be used. */
  readonly readyAt: number;
  readonly owner: AnyNode | undefined;
}

const BLOCK = /^(Program|BlockStatement|StaticBlock|SwitchStatement|For\w*Statement)$/;

export function isFunction({ type }: AnyNode): boolean {
  return type.includes("Function");
}

/** `path` leads from the program to a node. This is its last part that passes `test`. */
export function nearest(
  path: readonly AnyNode[],
  test: (node: AnyNode) => boolean,
): AnyNode | undefined {
  for (let index = path.length - 1; index >= 0; index--) {
    if (test(path[index])) return path[index];
  }
  return undefined;
}

/** The function or class that decides when the end of `path` runs. */
export function ownerOf(path: readonly AnyNode[]): AnyNode | undefined {
  return nearest(path, (node) => isFunction(node) || node.type === "ClassBody");
}

/** The path up to the whole pattern that its end is a target in, or all of it if there is none. */
export function outOfPattern(path: readonly AnyNode[]): readonly AnyNode[] {
  const [parent, node] = path.slice(-2);
  const isTarget =
    parent.type === "ArrayPattern" ||
    parent.type === "RestElement" ||
    (parent.type === "AssignmentPattern" && parent.left === node) ||
    (parent.type === "ObjectPattern" &&
      parent.properties.some((each) => ("value" in each ? each.value : each.argument) === node));
  return isTarget ? outOfPattern(path.slice(0, -1)) : path;
}

export class Scopes {
  readonly names = new Set<string>();
  readonly #declaring = new Set<AnyNode>();
  readonly #byScope = new Map<AnyNode | undefined, Map<string, Declaration>>();

  constructor(program: Program) {
    fullAncestor(program, (node, _, path) => {
      if (node.type === "Identifier") this.#note(node, outOfPattern(path as AnyNode[]));
      if (node.type !== "ImportDeclaration") return;
      for (const { local } of node.specifiers) this.#declare(local, program, { isConstant: true });
    });
  }

  /** True where the name is being created, and not used. */
  declares(name: Identifier): boolean {
    return this.#declaring.has(name);
  }

  find({ name }: Identifier, path: readonly AnyNode[]): Declaration | undefined {
    const scope = nearest(path, (node) => this.#byScope.get(node)?.has(name) === true);
    return this.#byScope.get(scope)?.get(name);
  }

  #note(name: Identifier, path: readonly AnyNode[]): void {
    const [list, parent, node] = [path.at(-3), path[path.length - 2], path[path.length - 1]];
    const around = path.slice(0, -2);
    const block = nearest(around, ({ type }) => BLOCK.test(type));
    const owner = ownerOf(around);
    // One part of a pattern may use an earlier one.
    const readyAt = node === name && parent.type === "VariableDeclarator" ? parent.end : name.end;

    if (parent.type === "VariableDeclarator" && list?.type === "VariableDeclaration") {
      if (parent.id !== node) return;
      if (list.kind === "var") this.#declare(name, nearest(around, isFunction) ?? path[0]);
      else this.#declare(name, block, { readyAt, owner, isConstant: list.kind !== "let" });
    } else if ("id" in parent && parent.id === node) {
      const details = parent.type === "ClassDeclaration" ? { readyAt, owner } : {};
      this.#declare(name, parent.type.endsWith("Declaration") ? block : parent, details);
    } else if ("params" in parent && parent.params.some((param) => param === node)) {
      this.#declare(name, parent);
    } else if (parent.type === "CatchClause") this.#declare(name, parent);
  }

  #declare(name: Identifier, scope?: AnyNode, details: Partial<Declaration> = {}): void {
    const declared = this.#byScope.get(scope) ?? new Map<string, Declaration>();
    declared.set(name.name, { isConstant: false, readyAt: 0, owner: undefined, ...details });
    this.#byScope.set(scope, declared);
    this.#declaring.add(name);
    this.names.add(name.name);
  }
}
