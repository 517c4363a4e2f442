/** Where a match in progress waits. The home page asks this without loading any rules. */
import { entryKeys } from "../kit/storage.ts";

export function savedMatchKey(slot: string): string {
  return `match:${slot}`;
}

/** A game with several slots names them `GAME/…`. */
export function hasSavedMatch(gameId: string): boolean {
  return entryKeys().some((key) => key.split("/")[0] === savedMatchKey(gameId));
}
