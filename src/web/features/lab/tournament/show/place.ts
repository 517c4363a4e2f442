/** Where the show has got to. */
import * as v from "valibot";
import type { Tournament } from "../../../../../formats/tournament.ts";
import { storedOptions } from "../../../../kit/storage.ts";

export const SHOW_ROUTE = "#/lab/tournament/show";

const place = storedOptions(
  "tournament:show",
  v.object({
    id: v.optional(v.string(), ""),
    scene: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  }),
);

/** The index of the scene. Another tournament's show starts from 0. */
export function sceneIn({ id }: Tournament): number {
  return place.value.id === id ? place.value.scene : 0;
}

export function goToScene({ id }: Tournament, scene: number): void {
  place.set({ id, scene });
}

/** Where the browser has no full screen, or refuses it, the show fills the window. */
export function setFullScreen(isWanted: boolean): void {
  if (isWanted) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}
