/** Values on their way out of the pupil's code, and into a sentence. */

/** JSON has no `undefined` or `NaN`, and wrong code often gives them. They travel as marked texts. */
const MARK = "\u0000";
const ODD_VALUES = [undefined, Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
const LONGEST_SHOWN = 120;

/** It throws if the value contains itself. */
export function packValue(value: unknown): string {
  return JSON.stringify(value, (_, part) => {
    if (typeof part === "function") return `function ${part.name}`;
    if (typeof part === "bigint") return Number(part);
    if (part instanceof Set || part instanceof Map) return [...part];
    if (typeof part === "symbol") return String(part);
    return ODD_VALUES.includes(part) ? MARK + part : part;
  });
}

export function unpackValue(packed: string): unknown {
  return JSON.parse(packed, (_, part) => {
    const isMarked = typeof part === "string" && part.startsWith(MARK);
    return isMarked ? ODD_VALUES.find((odd) => MARK + odd === part) : part;
  });
}

function write(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (depth > 3) return "…";
  if (Array.isArray(value)) {
    return `[${Array.from(value, (member) => write(member, depth + 1)).join(", ")}]`;
  }
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${write(field, depth + 1)}`);
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}

/** A value as it is written in code, cut short and between backticks: for a failure's texts. */
export function showValue(value: unknown): string {
  const text = write(value, 0).replaceAll("`", "'");
  return `\`${text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text}\``;
}
