/** How what a backup holds joins what is here. Merging the same backup again changes nothing. */
import type { Game } from "../../../../core/game.ts";
import type { MyLevel } from "../../../games/caper/myLevels.ts";
import type { Summary } from "../../../play/history/summary.ts";
import type { Records, Tally } from "../../../play/records.ts";

type Table<Value> = Readonly<Record<string, Value>>;

export function mergeTables<Value>(
  here: Table<Value>,
  brought: Table<Value>,
  join: (here: Value, brought: Value, key: string) => Value,
): Record<string, Value> {
  const joined = Object.entries(brought).map(([key, value]) => [
    key,
    Object.hasOwn(here, key) ? join(here[key], value, key) : value,
  ]);
  return { ...here, ...Object.fromEntries(joined) };
}

/** A level that differs from the one here with its id is added beside it, so neither is lost. */
export function mergeLevels(here: readonly MyLevel[], brought: readonly MyLevel[]): MyLevel[] {
  const levels = [...here];
  const hasId = (id: string): boolean => levels.some((level) => level.id === id);

  for (const level of brought) {
    const isTwin = ({ name, map }: MyLevel): boolean => name === level.name && map === level.map;
    const id = hasId(level.id) ? `${level.id}~${level.changed}` : level.id;
    if (!levels.some(isTwin) && !hasId(id)) levels.push({ ...level, id });
  }
  return levels;
}

/**
 * The better record stands. A tally gains the matches that are new to this history, and is at least
 * what the backup says.
 */
export function mergeRecords(
  here: Records,
  brought: Records,
  newMatches: readonly Summary[],
  betterIn: (game: string) => Game["betterScore"],
): Records {
  const gained = new Map<string, number>();
  for (const { game, category, result, counts } of newMatches) {
    const key = `${game} ${category} ${result}`;
    if (counts) gained.set(key, (gained.get(key) ?? 0) + 1);
  }

  function mergeStandings(game: string, category: string, own: Tally, other: Tally): Tally {
    const bests = [own.best, other.best].filter((best) => best !== null);
    const better = betterIn(game) === "lower" ? Math.min : Math.max;
    const newOf = (result: Summary["result"]): number =>
      gained.get(`${game} ${category} ${result}`) ?? 0;
    return {
      best: bests.length > 0 ? better(...bests) : null,
      wins: Math.max(own.wins + newOf("win"), other.wins),
      draws: Math.max(own.draws + newOf("draw"), other.draws),
      losses: Math.max(own.losses + newOf("loss"), other.losses),
    };
  }

  return mergeTables(here, brought, (own, other, game) => ({
    latest: own.latest,
    categories: mergeTables(own.categories, other.categories, (mine, theirs, category) =>
      mergeStandings(game, category, mine, theirs),
    ),
  }));
}
