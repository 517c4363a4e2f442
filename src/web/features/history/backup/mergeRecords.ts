import { games, isGameId } from "../../../../games/registry.ts";
import { mergeTables } from "../../../play/backupPart.ts";
import type { Summary } from "../../../play/history/summary.ts";
import { compareScore, type Records, type Tally, withResult } from "../../../play/records.ts";

/**
 * The better record stays. A tally gains the matches that are new to this history, and is at least
 * what the backup says.
 */
export function mergeRecords(
  here: Records,
  imported: Records,
  newMatches: readonly Summary[],
): Records {
  function mergeTallies(game: string, category: string, own: Tally, other: Tally): Tally {
    const { wins, draws, losses } = newMatches
      .filter((match) => match.counts && match.game === game && match.category === category)
      .reduce((tally, match) => withResult(tally, match.result), own);
    const better = isGameId(game) ? games[game].betterScore : null;
    const isBeaten = other.best !== null && compareScore(other.best, own.best, better) === "record";
    return {
      best: isBeaten ? other.best : own.best,
      wins: Math.max(wins, other.wins),
      draws: Math.max(draws, other.draws),
      losses: Math.max(losses, other.losses),
    };
  }

  return mergeTables(here, imported, (own, other, game) => ({
    latest: own.latest,
    categories: mergeTables(own.categories, other.categories, (mine, theirs, category) =>
      mergeTallies(game, category, mine, theirs),
    ),
  }));
}
