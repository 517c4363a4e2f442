/**
 * Small versioned entries in the browser's storage. Nothing here throws: where storage is blocked
 * or full, entries live in memory until the page closes.
 */
import { signal } from "@preact/signals";
import * as v from "valibot";

const PREFIX = "recreio:";
const VERSION = 1;
const envelope = v.object({ version: v.literal(VERSION), value: v.unknown() });

/** Each turns true at most once in a visit, which is when the player is told. */
export const notSaving = signal(false);
export const somethingSetAside = signal(false);

/** What storage refused, with `null` for an entry removed. It overrides what storage holds. */
const unsaved = new Map<string, string | null>();

function readText(key: string): string | null {
  const pending = unsaved.get(key);
  if (pending !== undefined) return pending;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    notSaving.value = true;
    return null;
  }
}

function writeText(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    notSaving.value = true;
    return false;
  }
}

/**
 * Keeps an unreadable entry under another key, since a newer version may be able to read it.
 * What could be read of it takes its place.
 */
function setAside(key: string, text: string, readable: string | null): void {
  const kept = writeText(`damaged:${key}:${Date.now()}`, text);
  if (kept) writeText(key, readable);
  else unsaved.set(key, readable);
  somethingSetAside.value = true;
}

/** Gives `undefined` for an entry that is missing, or that `parse` refuses by throwing. */
export function readEntry<Value>(key: string, parse: (value: unknown) => Value): Value | undefined {
  const text = readText(key);
  if (text === null) return undefined;
  try {
    return parse(v.parse(envelope, JSON.parse(text)).value);
  } catch {
    setAside(key, text, null);
    return undefined;
  }
}

function inEnvelope(value: unknown): string {
  return JSON.stringify({ version: VERSION, value });
}

/** A list or a table, without the members that the issues are about. */
function withoutRefused(whole: unknown, issues: readonly v.BaseIssue<unknown>[]): unknown {
  const refused = new Set(issues.map(({ path }) => path?.[0].key));
  if (Array.isArray(whole)) return whole.filter((_, index) => !refused.has(index));
  if (typeof whole !== "object" || whole === null) return whole;
  return Object.fromEntries(Object.entries(whole).filter(([name]) => !refused.has(name)));
}

/** As `readEntry`, but a member that the schema refuses is left out and the rest is kept. */
function readMembers<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  return readEntry(key, (whole) => {
    const result = v.safeParse(schema, whole);
    if (result.success) return result.output;

    const rest = withoutRefused(whole, result.issues);
    const value = v.parse(schema, rest);
    setAside(key, readText(key) ?? inEnvelope(whole), inEnvelope(rest));
    return value;
  });
}

export function writeEntry(key: string, value: unknown): void {
  writeText(key, inEnvelope(value));
}

export function removeEntry(key: string): void {
  writeText(key, null);
}

/** False for an entry that storage refused, and that lasts only until the page closes. */
export function isSaved(key: string): boolean {
  return !unsaved.has(key);
}

/** Tells which entry another tab has changed. `null` means that any may have. */
export function onChangeElsewhere(listener: (key: string | null) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key === null) listener(null);
    else if (key.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

export function entryKeys(): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    notSaving.value = true;
  }
  return [...keys].filter((key) => unsaved.get(key) !== null);
}

export interface Stored<Value> {
  readonly key: string;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** Reading it in a component redraws the component when it changes, in another tab too. */
  readonly value: Value;
  /** Changes the latest stored value, so that another tab's change is not overwritten. */
  update(change: (current: Value) => Value): void;
}

/** A remembered value. Call it once per key, at the top of a module. */
export function stored<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  fallback: Value,
): Stored<Value> {
  const read = (): Value => readMembers(key, schema) ?? fallback;
  const current = signal(read());

  onChangeElsewhere((changed) => {
    if (changed === null || changed === key) current.value = read();
  });

  return {
    key,
    schema,
    get value(): Value {
      return current.value;
    },
    update(change: (current: Value) => Value): void {
      const next = change(read());
      writeEntry(key, next);
      current.value = next;
    },
  };
}

export interface StoredOptions<Values> extends Stored<Values> {
  set(changes: Partial<Values>): void;
}

/** Remembered options. Give each a default with `v.optional`, so that one can be added later. */
export function storedOptions<Values extends object>(
  key: string,
  schema: v.GenericSchema<unknown, Values>,
): StoredOptions<Values> {
  const options = stored(key, schema, v.parse(schema, {}));
  return Object.assign(options, {
    set: (changes: Partial<Values>) => options.update((current) => ({ ...current, ...changes })),
  });
}
