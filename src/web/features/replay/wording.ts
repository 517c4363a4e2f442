/** The viewer's sentences. */

import type { Position, Timeline } from "../../../core/timeline.ts";
import { replayMessages } from "../../../messages/replay.ts";
import { inLanguage, language } from "../../kit/settings.ts";

export function formatNumber(number: number): string {
  return number.toLocaleString(language.value);
}

export function describePosition({ step }: Position, { length }: Timeline): string {
  return inLanguage(replayMessages).position(formatNumber(step), formatNumber(length));
}
