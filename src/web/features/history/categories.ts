/** One game's matches, grouped by the record that they compete for. */
import type { Category } from "../../../core/description.ts";
import { GameError, orRefusal } from "../../../core/errors.ts";
import type { Game } from "../../../core/game.ts";
import { rulesOf } from "../../../core/match.ts";
import { categoryOf } from "../../../core/players.ts";
import { parseRecording } from "../../../core/recording.ts";
import { recordingsOf } from "../../play/history/history.ts";
import type { Summary } from "../../play/history/summary.ts";

export interface MatchGroup {
  /** The name that its record is stored under. */
  readonly name: string;
  /** `null` if the recording cannot be read, as when a newer version wrote it. */
  readonly category: Category | null;
  /** Newest first. */
  readonly matches: readonly Summary[];
}

/** Reads the header of one recording in each group. No move is played. */
export async function groupByCategory(
  game: Game,
  summaries: readonly Summary[],
): Promise<MatchGroup[]> {
  const byName = new Map<string, Summary[]>();
  for (const match of summaries.filter((summary) => summary.game === game.id)) {
    const matches = byName.get(match.category) ?? [];
    matches.push(match);
    byName.set(match.category, matches);
  }

  const recordings = await recordingsOf(Array.from(byName.values(), ([newest]) => newest.id));
  return Array.from(byName, ([name, matches], index) => {
    const category = orRefusal(() => categoryIn(game, recordings[index] ?? ""));
    return { name, matches, category: category instanceof GameError ? null : category };
  });
}

function categoryIn(game: Game, recording: string): Category {
  const { rules, setup, meta } = parseRecording(recording);
  return categoryOf({ game, setup: rulesOf(game, rules).parseSetup(setup), meta });
}
