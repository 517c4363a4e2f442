/** The rooms with a match under way. The home page lists them without asking any server. */
import * as v from "valibot";
import type { GameId } from "../../../../games/registry.ts";
import { gameIntroductions } from "../../../../messages/games/introductions.ts";
import { ROOM_IDLE_MS } from "../../../../online/limits.ts";
import type { Room } from "../../../../online/protocol.ts";
import { stored } from "../../../kit/storage.ts";

const listingSchema = v.object({
  code: v.string(),
  // The games' own registry would load all their rules.
  game: v.custom<GameId>((id) => Object.hasOwn(gameIntroductions.en, String(id))),
  /** The friend's nickname, if there is one. */
  friend: v.string(),
  /** When this browser was last there, in milliseconds since 1970. */
  seen: v.number(),
});
export type Listing = v.InferOutput<typeof listingSchema>;

const listings = stored("rooms", v.array(listingSchema), []);

function isAlive({ seen }: Listing): boolean {
  return Date.now() - seen < ROOM_IDLE_MS;
}

function without(code: string, all: readonly Listing[]): Listing[] {
  return all.filter((listing) => listing.code !== code && isAlive(listing));
}

/** The latest first. */
export function openRooms(): Listing[] {
  return listings.value.filter(isAlive);
}

export function listRoom({ code, game, friend }: Room): void {
  const listing = { code, game, friend: friend?.name ?? "", seen: Date.now() };
  listings.update((all) => [listing, ...without(code, all)]);
}

/** The seat stays this browser's, so the link still leads back to it. */
export function unlistRoom(code: string): void {
  listings.update((all) => without(code, all));
}
