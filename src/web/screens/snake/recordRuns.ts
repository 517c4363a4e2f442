/** The recording behind each record, kept so that it can be raced. */
import * as v from "valibot";
import { restoreMatch } from "../../../core/match.ts";
import { parseRecording } from "../../../core/recording.ts";
import { snake } from "../../../games/snake/game.ts";
import { readEntry, writeEntry } from "../../kit/storage.ts";
import { plan, type SnakeMatch } from "./plan.ts";

export const GHOST_KEY = "snake:ghost:";

function keyOf(category: string): string {
  return GHOST_KEY + category;
}

export function keepRecordRun(match: SnakeMatch): void {
  writeEntry(keyOf(plan.category(match)), match.save());
}

export function recordRunIn(category: string): SnakeMatch | undefined {
  return readEntry(keyOf(category), (text) =>
    restoreMatch(snake, parseRecording(v.parse(v.string(), text))),
  );
}
