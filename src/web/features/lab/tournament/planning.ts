/** The choices that give a good tournament in a lesson's time. */
import { canPlay, type Entry, type Plan, type Tournament } from "../../../../formats/tournament.ts";
import { type GameId, games } from "../../../../games/registry.ts";

const SOLO_ROUNDS = 20;
/** A level is the same whatever the seed, so more rounds matter only to bots that draw lots. */
const LEVEL_ROUNDS = 3;
/** Everybody meets everybody, once from each seat. */
const DUEL_ROUNDS = 2;
/** A bot takes each seat once in a round. */
const MATCHES_AT_TABLES = 20;

function usualRounds(seatCount: number, isLevel: boolean): number {
  if (seatCount === 1) return isLevel ? LEVEL_ROUNDS : SOLO_ROUNDS;
  return seatCount === 2 ? DUEL_ROUNDS : Math.ceil(MATCHES_AT_TABLES / seatCount);
}

export function seatCountOf({ game, setup }: Pick<Plan, "game" | "setup">): number {
  return games[game].seats(games[game].parseSetup(setup) as never).length;
}

/** The rounds start afresh where a round comes to mean something else. */
export function withSetup(plan: Plan, game: GameId, given: unknown, isLevel: boolean): Plan {
  const setup = games[game].parseSetup(given);
  const seatCount = seatCountOf({ game, setup });
  const isAlike = game === plan.game && seatCount === seatCountOf(plan);
  return { ...plan, game, setup, rounds: isAlike ? plan.rounds : usualRounds(seatCount, isLevel) };
}

export function firstPlan(): Plan {
  const [game] = Object.keys(games) as GameId[];
  const setup = games[game].parseSetup({});
  const rounds = usualRounds(seatCountOf({ game, setup }), false);
  return { game, setup, seed: 1, rounds, knockout: 8, deniesBuiltIns: true, entries: [] };
}

/** Whether a new run would differ from this one: in a choice, or in who plays under what name. */
export function hasChangedSince(run: Tournament, plan: Plan): boolean {
  const choices = ["game", "setup", "seed", "rounds", "knockout", "deniesBuiltIns"] as const;
  if (choices.some((key) => JSON.stringify(plan[key]) !== JSON.stringify(run[key]))) return true;

  // A run also leaves out the bots that fail as they load.
  const known = [...run.entries, ...run.leftOut];
  const playing = plan.entries.filter((entry) => canPlay(entry, plan.game));
  return (
    playing.some((entry) => !known.some((each) => isSameEntry(each, entry))) ||
    run.entries.some((entry) => !playing.some(({ id }) => id === entry.id))
  );
}

function isSameEntry(one: Entry, other: Entry): boolean {
  const sourceOf = ({ bot }: Entry): string => ("code" in bot ? bot.code : bot.builtIn);
  return one.id === other.id && one.name === other.name && sourceOf(one) === sourceOf(other);
}
