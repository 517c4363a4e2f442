/** The run that set each record is kept, so that the player can race its ghost. */

import { conditionsIn, nameOfCategory } from "../../../core/description.ts";
import type { Match } from "../../../core/match.ts";
import { categoryOf } from "../../../core/players.ts";
import { Timeline } from "../../../core/timeline.ts";
import type { SnakeSetup } from "../../../games/snake/board.ts";
import { snake } from "../../../games/snake/game.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { writeEntry } from "../../kit/storage.ts";
import { readMatch } from "../../play/matchSlot.ts";

export type SnakeMatch = Match<SnakeSetup, SnakeView>;

export const GHOST_KEY = "snake:ghost:";

export function keepRecordRun(match: SnakeMatch): void {
  writeEntry(GHOST_KEY + nameOfCategory(snake, categoryOf(match)), match.save());
}

export function recordRunIn(category: string): SnakeMatch | undefined {
  return readMatch(GHOST_KEY + category, snake);
}

/** A race is run on the board and seed of the record, and so in its maze and for its apples. */
export function startRaceAgainst(record: SnakeMatch): SnakeMatch {
  const match = record.at(0);
  match.meta = { ...conditionsIn(snake, record.meta), race: true };
  return match;
}

/** An earlier run, played again in step with the player. It stays where the run ended. */
export function ghostOf(run: SnakeMatch): (steps: number) => SnakeView {
  const timeline = new Timeline(run);
  return (steps) => timeline.at(steps).views[0];
}
