/** What a pupil may have meant by a name that does not exist. */

const MOST = 3;
const DEEPEST = 2;

/** The fewest letters to add, remove, change or swap with a neighbour. */
function distance(one: string, other: string): number {
  const rows = [Array.from({ length: other.length + 1 }, (_, index) => index)];
  for (let i = 1; i <= one.length; i++) {
    const row = [i];
    for (let j = 1; j <= other.length; j++) {
      const change = rows[i - 1][j - 1] + (one[i - 1] === other[j - 1] ? 0 : 1);
      row[j] = Math.min(change, rows[i - 1][j] + 1, row[j - 1] + 1);
      const isSwapped =
        i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
      if (isSwapped) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
    rows.push(row);
  }
  return rows[one.length][other.length];
}

/** The nearest of `known`, if any is near. One letter in three may be wrong, and case is free. */
export function nearNames(name: string, known: Iterable<string>): string[] {
  let least = Math.floor(name.length / 3);
  let nearest: string[] = [];
  for (const each of new Set(known)) {
    if (each === name || Math.abs(each.length - name.length) > least) continue;
    const away = distance(name.toLowerCase(), each.toLowerCase());
    if (away < least) [least, nearest] = [away, []];
    if (away === least) nearest.push(each);
  }
  return nearest.slice(0, MOST);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !(Symbol.iterator in value);
}

/** Its own fields and those that it inherits, such as a list's `push`. */
function fieldsOf(value: unknown): string[] {
  const fields: string[][] = [];
  let holder = Object(value);
  if (Array.isArray(value) || typeof value === "string") holder = Object.getPrototypeOf(holder);
  for (; holder && holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    fields.push(Object.getOwnPropertyNames(holder));
  }
  return fields.flat();
}

/** Such as `setup.width`. Descriptors are read, so that no getter runs. */
function nestedPaths(value: unknown, depth: number): string[][] {
  if (!isRecord(value) || depth > DEEPEST) return [];
  return Object.entries(Object.getOwnPropertyDescriptors(value)).flatMap(([field, inside]) => [
    [field],
    ...nestedPaths(inside.value, depth + 1).map((path) => [field, ...path]),
  ]);
}

/** The same name further in, or else a near name, on the value itself or further in. */
export function nearFields(name: string, value: unknown): string[] {
  const paths = nestedPaths(value, 1).filter((path) => path.length > 1);
  const endingIn = (names: readonly string[]): string[] =>
    paths.filter((path) => names.includes(path[path.length - 1])).map((path) => path.join("."));

  const nestedNames = paths.map((path) => path[path.length - 1]);
  const tries = [
    endingIn([name]),
    nearNames(name, fieldsOf(value)),
    endingIn(nearNames(name, nestedNames)),
  ];
  return tries.find((found) => found.length > 0)?.slice(0, MOST) ?? [];
}
