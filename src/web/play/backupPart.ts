/** How stored entries go into a backup and come back. Merging a backup twice changes nothing more. */
import * as v from "valibot";
import type { Stored } from "../kit/storage.ts";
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
