import * as v from "valibot";
import { stored, storedOptions } from "../../../kit/storage.ts";
import { lookSchema } from "./look.ts";
import { type Stroke, strokeSchema } from "./stroke.ts";

export const storedLook = storedOptions("caper:traco", lookSchema);

const MOST_EARLIER_DRAWINGS = 10;

/** The drawings that newer ones replaced, the latest first. */
export const earlierDrawings = stored("caper:traco-earlier", v.array(strokeSchema), []);

export function saveDrawing(drawing: Stroke): void {
  const replaced = storedLook.value.drawing;
  if (replaced) earlierDrawings.update((all) => [replaced, ...all].slice(0, MOST_EARLIER_DRAWINGS));
  storedLook.set({ shape: "drawn", drawing });
}

/** The present drawing goes to the end of the list, so going back loses none. */
export function bringBackDrawing(): void {
  const [drawing, ...older] = earlierDrawings.value;
  const present = storedLook.value.drawing;
  if (!drawing) return;
  earlierDrawings.update(() => (present ? [...older, present] : older));
  storedLook.set({ shape: "drawn", drawing });
}
