/** What the player chose, remembered from one visit to the next. */

import * as v from "valibot";
import { SIDES } from "../../../games/snake/presets.ts";
import { NORMAL_SPEED, PACES, SPEEDS } from "../../../games/snake/speeds.ts";
import { storedOptions } from "../../kit/storage.ts";

export const PILOTS = ["easy", "medium", "best"] as const;

const choicesSchema = v.object({
  side: v.optional(v.picklist(SIDES), 20),
  mode: v.optional(v.picklist(["walls", "wrap", "maze"]), "walls"),
  speed: v.optional(v.picklist(SPEEDS), NORMAL_SPEED),
  pad: v.optional(v.boolean(), false),
  pilot: v.optional(v.picklist(PILOTS), "best"),
  pace: v.optional(v.picklist(PACES), PACES[0]),
});
export type Choices = v.InferOutput<typeof choicesSchema>;

export const options = storedOptions("options:snake", choicesSchema);

/** Moves the autopilot's pace a notch up or down, as far as there is one. */
export function shiftPace(notches: 1 | -1): void {
  const { pace } = options.value;
  options.set({ pace: PACES[PACES.indexOf(pace) + notches] ?? pace });
}
