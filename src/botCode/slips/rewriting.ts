/** The text being rewritten, and the sites that it has been given so far. */
import type { AnyNode, ObjectPattern } from "acorn";
import MagicString from "magic-string";
import { type Shape, type Site, WATCHER } from "./program.ts";
import { clip } from "./slip.ts";

/** Each function gets these three variables, in which a check holds a value for a moment. */
export const [OBJECT, METHOD, VALUE] = ["o", "m", "v"].map((letter) => WATCHER + letter);
/** And this one, which counts the turns of its quickest loops. */
export const TURNS = `${WATCHER}t`;
export const VARIABLES = `var ${OBJECT},${METHOD},${VALUE},${TURNS}=0;`;

export function lineOf(node: AnyNode): number {
  return node.loc?.start.line ?? 1;
}

export function shapeOf({ properties }: ObjectPattern): Shape {
  return properties.flatMap((property) => {
    if (property.type !== "Property" || property.computed) return [];
    const { key, value } = property;
    const field = key.type === "Identifier" ? key.name : String("value" in key && key.value);
    return [[field, value.type === "ObjectPattern" ? shapeOf(value) : []] as const];
  });
}

export class Rewriting {
  readonly sites: Site[] = [{ line: 1 }];
  readonly text: MagicString;
  readonly #statements = new Map<AnyNode, number>();

  constructor(code: string) {
    this.text = new MagicString(code);
  }

  sourceOf(node: AnyNode): string {
    return this.text.original.slice(node.start, node.end);
  }

  /** A new site on the line of `node`. `subject` is the code that a message will quote. */
  site(node: AnyNode, subject?: AnyNode | null, details: Partial<Site> = {}): number {
    const quoted = subject ? clip(this.sourceOf(subject)) : undefined;
    const name = details.name && clip(details.name);
    return this.sites.push({ line: lineOf(node), subject: quoted, ...details, name }) - 1;
  }

  /** The site of a statement, or of the expression that an arrow function returns. */
  siteOfStatement(node: AnyNode): number {
    const returned = node.type === "ReturnStatement" ? node.argument : null;
    const isBare = !/(Statement|Declaration)$/.test(node.type);
    const site = this.#statements.get(node) ?? this.site(node, isBare ? node : returned);
    this.#statements.set(node, site);
    return site;
  }

  /** What is wrapped later goes round what was wrapped earlier. */
  wrap(node: AnyNode, before: string, after = ""): void {
    this.text.prependRight(node.start, before).appendLeft(node.end, after);
  }

  /** Hands the value of `node` to a method of the watcher, which gives it back. */
  pass(node: AnyNode, method: string, site: number): void {
    this.wrap(node, ` ${WATCHER}.${method}(${site},(`, "))");
  }
}
