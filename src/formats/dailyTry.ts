/** What a recording's `meta.daily` says of a try at a daily puzzle. */
import * as v from "valibot";
import type { Match } from "../core/match.ts";

export const endedTrySchema = v.object({
  /** The puzzle's date, which may be earlier than the day of the try. */
  date: v.pipe(v.string(), v.isoDate()),
  isSolved: v.boolean(),
  count: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** False for practice. */
  isFirst: v.boolean(),
});
export type EndedTry = v.InferOutput<typeof endedTrySchema>;

/** `null` for any other match, and for a try that goes on. */
export function endedTry({ outcome, meta }: Match): EndedTry | null {
  const parsed = v.safeParse(endedTrySchema, meta.daily);
  return outcome && parsed.success ? parsed.output : null;
}
