/** The viewer's sentences. */

import type { Reel, Still } from "../../../formats/reel.ts";
import { replayMessages } from "../../../messages/replay.ts";
import { inLanguage, language } from "../../kit/settings.ts";

export function formatNumber(number: number): string {
  return number.toLocaleString(language.value);
}

export function describePosition({ position }: Still, { length }: Reel): string {
  return inLanguage(replayMessages).position(formatNumber(position), formatNumber(length));
}
