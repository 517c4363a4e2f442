/** What a call of `console.log` shows, as one text. */
export function formatPrinted(values: readonly unknown[]): string {
  return values.map((value) => (typeof value === "string" ? value : show(value, 0))).join(" ");
}

/** These limits also stop at a value that contains itself. */
const DEEPEST = 3;
const MOST_MEMBERS = 100;

function show(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return `function ${value.name}`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > DEEPEST) return "…";

  const inner = (member: unknown): string => show(member, depth + 1);
  if (value instanceof Map) {
    return `Map { ${list(value, ([key, member]) => `${inner(key)} => ${inner(member)}`)} }`;
  }
  if (value instanceof Set) return `Set { ${list(value, inner)} }`;
  if (Symbol.iterator in value && "length" in value) {
    return `[${list(value as Iterable<unknown>, inner)}]`;
  }
  return `{ ${list(Object.entries(value), ([key, member]) => `${key}: ${inner(member)}`)} }`;
}

function list<Member>(members: Iterable<Member>, describe: (member: Member) => string): string {
  const shown: string[] = [];
  for (const member of members) {
    if (shown.length === MOST_MEMBERS) return `${shown.join(", ")}, …`;
    shown.push(describe(member));
  }
  return shown.join(", ");
}
