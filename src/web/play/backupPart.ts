/** How stored entries go into a backup and come back. Merging a backup twice changes nothing more. */

import * as v from "valibot";
import { badEntry } from "../../formats/backup.ts";
import { entryKeys, readEntry, type Stored } from "../kit/storage.ts";
import type { Summary } from "./history/summary.ts";

/** Runs once every part has been checked and the history is in. */
export type Merge = (newMatches: readonly Summary[]) => void;

export interface BackupPart {
  owns(key: string): boolean;
  /** Throws if the value is not one that this part could have stored. */
  check(key: string, value: unknown): Merge;
  /** Set in a part that holds the player's levels, so that an import can say how many were new. */
  countLevels?(): number;
}

export function mergedPart<Value>(
  store: Stored<Value>,
  merge: (here: Value, imported: Value, newMatches: readonly Summary[]) => Value,
): BackupPart {
  return {
    owns: (key) => key === store.key,
    check(_, value) {
      const imported = v.parse(store.schema, value);
      return (newMatches) => store.update((here) => merge(here, imported, newMatches));
    },
  };
}

export function replacedPart<Value>(store: Stored<Value>): BackupPart {
  return mergedPart(store, (_, imported) => imported);
}

/** Keeps every key of both tables. `merge` decides where both have one. */
export function mergeTables<Value>(
  here: Readonly<Record<string, Value>>,
  imported: Readonly<Record<string, Value>>,
  merge: (here: Value, imported: Value, key: string) => Value,
): Record<string, Value> {
  const merged = Object.entries(imported).map(([key, value]) => [
    key,
    Object.hasOwn(here, key) ? merge(here[key], value, key) : value,
  ]);
  return { ...here, ...Object.fromEntries(merged) };
}

/** What cannot be read here is left out, as it would get the whole backup refused. */
export function entriesToBackUp(parts: readonly BackupPart[]): Record<string, unknown> {
  const entries: Record<string, unknown> = {};
  for (const key of entryKeys().sort()) {
    const part = parts.find(({ owns }) => owns(key));
    const value = part && readEntry(key, (stored) => part.check(key, stored) && stored);
    if (value !== undefined) entries[key] = value;
  }
  return entries;
}

/** Gives the merges in the order of `parts`, or throws a `GameError` that names an entry at fault. */
export function checkEntries(
  parts: readonly BackupPart[],
  entries: Readonly<Record<string, unknown>>,
): Merge[] {
  const keys = Object.keys(entries);
  const stranger = keys.find((key) => !parts.some(({ owns }) => owns(key)));
  if (stranger !== undefined) throw badEntry(stranger);

  return parts.flatMap((part) =>
    keys.filter(part.owns).map((key) => {
      try {
        return part.check(key, entries[key]);
      } catch {
        throw badEntry(key);
      }
    }),
  );
}
