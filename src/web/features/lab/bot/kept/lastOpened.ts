/** Which bot this tab has open. Each tab has its own, and keeps it through a reload. */
import * as v from "valibot";
import type { GameId } from "../../../../../games/registry.ts";

const schema = v.object({ id: v.string(), time: v.number() });

/** `time` is when its author was last known to be at this tab, or 0. */
export type LastOpened = v.InferOutput<typeof schema>;

/** For a browser that blocks storage. */
const inMemory = new Map<GameId, LastOpened>();

function keyOf(game: GameId): string {
  return `recreio:lab:open:${game}`;
}

export function lastOpened(game: GameId): LastOpened | undefined {
  try {
    return v.parse(schema, JSON.parse(sessionStorage.getItem(keyOf(game)) ?? ""));
  } catch {
    return inMemory.get(game);
  }
}

export function rememberOpened(game: GameId, opened: LastOpened): void {
  try {
    sessionStorage.setItem(keyOf(game), JSON.stringify(opened));
  } catch {
    inMemory.set(game, opened);
  }
}
