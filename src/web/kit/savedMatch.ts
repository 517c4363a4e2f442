/** Where a match in progress waits. The home page asks this without loading any rules. */
import { hasEntry } from "./storage.ts";

export function savedMatchKey(slot: string): string {
  return `match:${slot}`;
}

export function hasSavedMatch(slot: string): boolean {
  return hasEntry(savedMatchKey(slot));
}
