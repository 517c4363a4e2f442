/** How fast a person's snake goes, in steps a second. It is `meta.speed`, and no part of the rules. */
import * as v from "valibot";
import type { Meta } from "../../core/recording.ts";

/** Records and links hold these, so they must never change. */
export const SPEEDS = [3, 6, 10, 15, "rising"] as const;
export type Speed = (typeof SPEEDS)[number];
export const NORMAL_SPEED = 10;

const speedSchema = v.fallback(v.picklist(SPEEDS), NORMAL_SPEED);

export function speedOf({ meta }: { readonly meta: Meta }): Speed {
  return v.parse(speedSchema, meta.speed);
}
