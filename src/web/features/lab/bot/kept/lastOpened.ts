/** Which bot this tab has open. Each tab has its own, and keeps it through a reload. */
import * as v from "valibot";
import type { GameId } from "../../../../../games/registry.ts";
import type { Shelf } from "./shelf.ts";

const schema = v.object({ id: v.string(), time: v.number() });

/** `time` is when its author was last known to be at this tab, or 0. */
export type LastOpened = v.InferOutput<typeof schema>;

/** For a browser that blocks storage. */
const inMemory = new Map<string, LastOpened>();

function keyOf(shelf: Shelf, game: GameId): string {
  return `recreio:${shelf.kind.openPrefix}${game}`;
}

export function lastOpened(shelf: Shelf, game: GameId): LastOpened | undefined {
  try {
    return v.parse(schema, JSON.parse(sessionStorage.getItem(keyOf(shelf, game)) ?? ""));
  } catch {
    return inMemory.get(keyOf(shelf, game));
  }
}

export function rememberOpened(shelf: Shelf, game: GameId, opened: LastOpened): void {
  try {
    sessionStorage.setItem(keyOf(shelf, game), JSON.stringify(opened));
  } catch {
    inMemory.set(keyOf(shelf, game), opened);
  }
}
