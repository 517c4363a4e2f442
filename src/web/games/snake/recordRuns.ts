import { snake } from "../../../games/snake/game.ts";
import { writeEntry } from "../../kit/storage.ts";
import { readMatch } from "../../play/readMatch.ts";
import { plan, type SnakeMatch } from "./plan.ts";

export const GHOST_KEY = "snake:ghost:";

function keyOf(category: string): string {
  return GHOST_KEY + category;
}

export function keepRecordRun(match: SnakeMatch): void {
  writeEntry(keyOf(plan.category(match)), match.save());
}

export function recordRunIn(category: string): SnakeMatch | undefined {
  return readMatch(keyOf(category), snake);
}
