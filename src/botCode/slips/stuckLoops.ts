/** Finds the loops whose text shows no way out, such as `while (i < 10) {}`. */
import type { AnyNode, Program } from "acorn";
import { full, fullAncestor } from "acorn-walk";
import { assignerOf } from "./expressionAids.ts";
import { ownerOf, type Scopes } from "./scopes.ts";

const WAY_OUT = /^(Break|Continue|Return|Throw|Yield|Await)/;
const PLAIN_TEST = /^(Identifier|Literal|(Binary|Logical|Unary|Parenthesized)Expression)$/;

interface Change {
  readonly name: string;
  readonly at: number;
  readonly owner: AnyNode | undefined;
}

export function partsOf(node: AnyNode): AnyNode[] {
  const parts: AnyNode[] = [];
  full(node, (part) => parts.push(part));
  return parts;
}

function isStuck(loop: AnyNode, owner: AnyNode | undefined, changes: readonly Change[]): boolean {
  if (!("test" in loop && "body" in loop)) return false;
  if (partsOf(loop.body).some(({ type }) => WAY_OUT.test(type))) return false;

  const { test, end } = loop;
  const start = ("init" in loop && loop.init?.end) || loop.start;
  const mayChange = (name: string): boolean =>
    changes.some(
      (each) => each.name === name && (each.owner !== owner || (each.at >= start && each.at < end)),
    );
  return (test ? partsOf(test) : []).every(
    (part) => PLAIN_TEST.test(part.type) && !(part.type === "Identifier" && mayChange(part.name)),
  );
}

export function findStuckLoops(program: Program, scopes: Scopes): Set<AnyNode> {
  const changes: Change[] = [];
  const owners = new Map<AnyNode, AnyNode | undefined>();
  fullAncestor(program, (node, _, ancestors) => {
    const path = ancestors as AnyNode[];
    if ("test" in node && "body" in node) owners.set(node, ownerOf(path));
    if (node.type !== "Identifier") return;

    const isVar = path.some((each) => each.type === "VariableDeclaration" && each.kind === "var");
    if (assignerOf(path) || (isVar && scopes.declares(node))) {
      changes.push({ name: node.name, at: node.start, owner: ownerOf(path) });
    }
  });
  return new Set([...owners.keys()].filter((loop) => isStuck(loop, owners.get(loop), changes)));
}
