/** The stars that each level has earned. The home page counts them, so this imports no rules. */

import * as v from "valibot";
import { stored } from "../../../kit/storage.ts";

export const STARS = ["win", "gems", "par"] as const;
export type Star = (typeof STARS)[number];

export const stars = stored("caper:stars", v.record(v.string(), v.array(v.picklist(STARS))), {});

export function countStars(): number {
  return Object.values(stars.value).flat().length;
}
