/** A mistake found while a bot ran. It is plain data, which messages/lab/slips.ts puts into words. */
import * as v from "valibot";

export const LONGEST_PART = 120;
export const MOST_SUGGESTIONS = 12;
/** How the code of a helper's `GameError` begins. */
export const HELPER_ERROR = "helper-";

const part = v.optional(v.pipe(v.string(), v.maxLength(LONGEST_PART)));
const parts = v.optional(v.pipe(v.array(part.wrapped), v.maxLength(MOST_SUGGESTIONS)));

export const slipSchema = v.object({
  kind: v.picklist([
    "no-field",
    "on-number",
    "empty",
    "not-function",
    "not-list",
    "unknown-name",
    "out-of-scope",
    "too-early",
    "constant",
    "no-export",
    "recursion",
    "endless-loop",
    "too-slow",
    "too-big",
    "no-return",
    "move-inside",
    "not-imported",
    "refused",
    "not-called",
    "empty-if",
    "assigns-in-if",
    "unused-comparison",
  ]),
  line: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  /** The code at fault, as it is written. */
  subject: part,
  /** The field or the variable that was asked for. */
  name: part,
  /** What `subject` held. */
  value: part,
  /** What may have been meant. */
  suggestions: parts,
  /** The fields that `subject` does have. */
  fields: parts,
  /** Why a helper of the library refused a value. */
  refusal: v.optional(
    v.object({
      code: v.pipe(part.wrapped, v.startsWith(HELPER_ERROR)),
      message: part.wrapped,
      details: v.object({ helper: part, value: part, range: part }),
    }),
  ),
});
export type Slip = v.InferOutput<typeof slipSchema>;

export function clip(text: string): string {
  const oneLine = text.slice(0, 4 * LONGEST_PART).replace(/\s+/g, " ");
  return oneLine.length > LONGEST_PART ? `${oneLine.slice(0, LONGEST_PART - 1)}…` : oneLine;
}
